//! What a Hunspell `.aff` file says about the entries of its `.dic` file.

use crate::{Capitals, Dictionary, Error, Omissions};
use std::collections::HashSet;

/// The settings of an `.aff` file that tell words from other entries.
#[derive(Default)]
struct Affixes<'a> {
    /// How flags are written: `long`, `num`, or else one character each.
    notation: &'a str,
    /// The sets of flags that entries name by number. The first is their count.
    aliases: Vec<&'a str>,
    forbidden: Option<&'a str>,
    /// The flags of entries that are words only inside a compound, or with an affix.
    partial: Vec<&'a str>,
}

#[derive(PartialEq)]
enum Kind {
    Word,
    Part,
    Forbidden,
}

impl<'a> Affixes<'a> {
    fn parse(text: &'a str) -> Self {
        let mut affixes = Self::default();
        for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']) {
            let mut fields = line.split_ascii_whitespace();
            match (fields.next(), fields.next()) {
                (Some("FLAG"), Some(notation)) => affixes.notation = notation,
                (Some("AF"), Some(flags)) => affixes.aliases.push(flags),
                (Some("FORBIDDENWORD"), Some(flag)) => affixes.forbidden = Some(flag),
                // Each of the three settings comes once.
                (Some("ONLYINCOMPOUND" | "NEEDAFFIX" | "PSEUDOROOT"), Some(flag))
                    if affixes.partial.len() < 3 =>
                {
                    affixes.partial.push(flag);
                }
                _ => {}
            }
        }
        affixes
    }

    fn has(&self, flags: &str, flag: &str) -> bool {
        match self.notation {
            "long" => flags.as_bytes().chunks(2).any(|pair| pair == flag.as_bytes()),
            "num" => flags.split(',').any(|number| number == flag),
            _ => flags.contains(flag),
        }
    }

    /// A line's word, and what its flags make of it.
    fn entry<'l>(&self, line: &'l str) -> (&'l str, Kind) {
        // A tab or a space after the flags begins the notes on grammar.
        let entry = line.split('\t').next().unwrap_or_default().trim();
        let (word, rest) = entry.split_once('/').unwrap_or((entry, ""));
        let flags = rest.split(' ').next().unwrap_or_default();
        let alias = flags.parse().ok().and_then(|number: usize| self.aliases.get(number));
        let has = |flag: &&str| self.has(alias.unwrap_or(&flags), flag);
        // A forbidden part forbids only the words that are built from it.
        match (self.partial.iter().any(has), self.forbidden.iter().any(has)) {
            (true, _) => (word, Kind::Part),
            (false, true) => (word, Kind::Forbidden),
            (false, false) => (word, Kind::Word),
        }
    }
}

impl Dictionary {
    /// Reads a Hunspell `.dic` file as [`parse`](Self::parse) does, but without the entries that
    /// its `.aff` file forbids, or allows only inside a compound or with an affix.
    ///
    /// ```
    /// use ninedots_words::{Capitals, Dictionary};
    ///
    /// let (dic, aff) = ("2\nsupersede/S\nsupercede/X", "FORBIDDENWORD X");
    /// let (dictionary, _) = Dictionary::parse_hunspell(dic, aff, Capitals::Infer)?;
    /// assert_eq!(dictionary.words().collect::<Vec<_>>(), ["supersede"]);
    /// # Ok::<(), ninedots_words::Error>(())
    /// ```
    pub fn parse_hunspell(
        dic: &str,
        aff: &str,
        capitals: Capitals,
    ) -> Result<(Self, Omissions), Error> {
        super::list::check_size(dic)?;
        let affixes = Affixes::parse(aff);
        // A line that begins with a tab is a comment.
        let lines = || super::list::lines(dic).filter(|line| !line.starts_with('\t'));
        let (mut forbidden, mut parts) = (HashSet::new(), HashSet::new());
        for (word, kind) in lines().map(|line| affixes.entry(line)) {
            match kind {
                Kind::Forbidden => drop(forbidden.insert(word)),
                Kind::Part => drop(parts.insert(word)),
                Kind::Word => {}
            }
        }
        let (mut kept, mut left_out) = (String::with_capacity(dic.len()), 0);
        for line in lines() {
            let (word, kind) = affixes.entry(line);
            if kind != Kind::Word || forbidden.contains(word) {
                left_out += 1;
                continue;
            }
            // A German noun is listed again in lower case, to end compounds with. A name is not.
            let lower = word.starts_with(char::is_uppercase).then(|| word.to_lowercase());
            let noun = lower.as_deref().filter(|lower| parts.contains(lower));
            // The slash alone tells that the word had flags.
            kept.extend([noun.unwrap_or(word), if line.contains('/') { "/\n" } else { "\n" }]);
        }
        let (dictionary, omitted) = Self::parse(&kept, capitals)?;
        Ok((dictionary, Omissions { forbidden: left_out, ..omitted }))
    }
}
