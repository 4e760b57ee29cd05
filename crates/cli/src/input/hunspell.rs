//! A spelling checker's `.dic` file, in the encoding that the `.aff` file beside it declares.

use super::{read_text, source::Source};
use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, WINDOWS_1252};
use std::path::Path;

/// The texts of a `.dic` file and of its `.aff` file, or `None` if `path` is not one of such a pair.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Option<(String, String)>> {
    let is_dic = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("dic"));
    let beside = ["aff", "AFF"].map(|end| path.with_extension(end));
    let Some(aff_path) = beside.iter().find(|aff| is_dic && aff.is_file()) else { return Ok(None) };
    let aff = Source::open(aff_path, "affix file")?.read_bytes(limit)?;
    // Its settings are ASCII, and its comments may be in any encoding.
    let settings = WINDOWS_1252.decode(&aff).0;
    let label = settings.split(['\n', '\r']).find_map(|line| {
        let mut fields = line.split_ascii_whitespace();
        fields.next().filter(|&name| name == "SET").and(fields.next())
    });
    let Some(label) = label else {
        return Ok(Some((read_text(path, "word list", limit)?, settings.into_owned())));
    };
    // Two of Hunspell's names are not the web's.
    let name = label.trim_start_matches("microsoft-").replace("TIS620-2533", "tis-620");
    let encoding = Encoding::for_label_no_replacement(name.as_bytes()).with_context(|| {
        format!("{} declares the encoding {label}, which is not known", aff_path.display())
    })?;
    let dic = Source::open(path, "word list")?.read_bytes(limit)?;
    let (text, _, is_damaged) = encoding.decode(&dic);
    ensure!(
        !is_damaged && !text.contains('\0'),
        "{} is not in {label}, the encoding that {} declares",
        path.display(),
        aff_path.display()
    );
    // Flags may be single bytes that the encoding does not have.
    let (declared, _, has_raw_flags) = encoding.decode(&aff);
    Ok(Some((text.into_owned(), if has_raw_flags { settings } else { declared }.into_owned())))
}
