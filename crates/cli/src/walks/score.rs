//! `patterns score`: visual complexity.

use super::options::{Preset, QueryArgs, WalkSource};
use crate::{Answer, output::Output};
use anyhow::Result;
use clap::Args;
use ninedots_walks::{
    Grid, Query, WalkFormat,
    complexity::{Census, Complexity, Measure},
};
use rayon::prelude::*;
use std::{io::Write, sync::LazyLock};

/// The dots in a batch, which is scored while the next is read, and the walks in a thread's share of one.
const BATCH: usize = 1 << 16;
const SHARE: usize = 256;

static CENSUS: LazyLock<Census> = LazyLock::new(Census::new);

#[derive(Debug, Args)]
pub(crate) struct ScoreArgs {
    /// The patterns, or - to read one a line from standard input
    #[arg(default_value = "-", value_name = "WALK")]
    walks: Vec<String>,
    #[command(flatten)]
    query: QueryArgs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Report,
    Table,
    Json,
}

struct Scorer<'a> {
    query: &'a Query,
    format: &'a WalkFormat,
    form: Form,
    /// The patterns that Android takes on 3×3, which alone have a place in the census.
    classic: Option<Query>,
}

pub(crate) fn run(args: &ScoreArgs, out: &mut Output) -> Result<Answer> {
    let (query, format) = args.query.read(Preset::Patterns)?;
    let form = match (out.json, args.walks.iter().any(|walk| walk == "-")) {
        (true, _) => Form::Json,
        (_, true) => Form::Table,
        _ => Form::Report,
    };
    let classic = (query.grid() == Grid::default())
        .then(|| Query::patterns(query.grid()).build())
        .transpose()?;
    let scorer = Scorer { query: &query, format: &format, form, classic };
    if form == Form::Table {
        let names = Measure::ALL
            .iter()
            .filter(|&&m| m != Measure::Song || scorer.classic.is_some())
            .map(|m| m.name());
        writeln!(out, "pattern\t{}", names.collect::<Vec<_>>().join("\t"))?;
    }
    let (mut source, mut all_valid) = (WalkSource::new(&args.walks, &format), true);
    let mut write = |shares: Vec<Result<(Vec<u8>, bool)>>| -> Result<()> {
        for share in shares {
            let (text, is_valid) = share?;
            out.write_all(&text)?;
            all_valid &= is_valid;
        }
        Ok(out.flush()?)
    };
    let (mut scored, mut more) = (Vec::new(), Ok(true));
    while matches!(more, Ok(true)) {
        // The last batch's results are not held back while input is awaited.
        if source.is_drained() {
            write(std::mem::take(&mut scored))?;
        }
        let mut batch;
        (batch, more) = fill(&mut source);
        if batch.len() <= SHARE {
            scored.push(scorer.share(&batch));
            continue;
        }
        // While threads score one batch, this one writes the last and reads the next.
        while !batch.is_empty() {
            let (last, mut next) = (std::mem::take(&mut scored), Vec::new());
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| {
                    scored = batch.par_chunks(SHARE).map(|share| scorer.share(share)).collect()
                });
                write(last)?;
                if matches!(more, Ok(true)) && !source.is_drained() {
                    (next, more) = fill(&mut source);
                }
                anyhow::Ok(())
            })?;
            batch = next;
        }
    }
    write(scored)?;
    more.map(|_| all_valid.into())
}

/// The walks that are at hand, and whether there may be more.
fn fill(source: &mut WalkSource<'_>) -> (Vec<Vec<usize>>, Result<bool>) {
    let (mut batch, mut dots) = (Vec::new(), 0);
    while dots < BATCH && (batch.is_empty() || !source.is_drained()) {
        match source.next() {
            Ok(Some(walk)) => {
                dots += walk.len();
                batch.push(walk);
            }
            ended => return (batch, ended.map(|_| false)),
        }
    }
    (batch, Ok(true))
}

/// Writes a value unrounded, and a whole one without a point.
fn number(text: &mut Vec<u8>, measure: Measure, value: f64) -> serde_json::Result<()> {
    if measure.is_whole() && value < 10.0 {
        text.push(b'0' + value as u8);
        Ok(())
    } else if measure.is_whole() {
        serde_json::to_writer(text, &(value as u64))
    } else {
        serde_json::to_writer(text, &value)
    }
}

impl Scorer<'_> {
    fn share(&self, walks: &[Vec<usize>]) -> Result<(Vec<u8>, bool)> {
        let (mut text, mut all_valid) = (Vec::with_capacity(100 * walks.len()), true);
        let mut name = String::new();
        for walk in walks {
            name.clear();
            self.format.append(walk, &mut name);
            match self.query.check(walk).map_err(|fault| fault.describe(self.format)) {
                Ok(()) => self.write(walk, &name, &mut text)?,
                Err(reason) => {
                    all_valid = false;
                    match self.form {
                        Form::Json => write!(
                            text,
                            "{}",
                            serde_json::json!({"walk": name, "valid": false, "reason": reason})
                        ),
                        _ => write!(text, "{name}\tinvalid: {reason}"),
                    }?;
                }
            }
            text.push(b'\n');
        }
        Ok((text, all_valid))
    }

    fn write(&self, walk: &[usize], name: &str, text: &mut Vec<u8>) -> Result<()> {
        let complexity = Complexity::of(self.query.grid(), walk)?;
        let values =
            || Measure::ALL.iter().filter_map(|&measure| Some((measure, complexity.get(measure)?)));
        let is_classic = |classic: &Query| classic == self.query || classic.check(walk).is_ok();
        let census = (self.form != Form::Table && self.classic.as_ref().is_some_and(is_classic))
            .then(|| &*CENSUS);
        let twins = |census: &Census| {
            census.twins(walk).iter().map(|twin| self.format.show(twin)).collect::<Vec<_>>()
        };
        match self.form {
            Form::Table => {
                text.extend(name.as_bytes());
                for (measure, value) in values() {
                    text.push(b'\t');
                    number(text, measure, value)?;
                }
            }
            // Written piece by piece: building each object first takes longer than scoring.
            Form::Json => {
                let mut ranks = [None; 3];
                let key = |text: &mut Vec<u8>, before: &str, key: &str| {
                    [before, "\"", key, "\":"].map(|part| text.extend(part.as_bytes()))
                };
                key(text, "{", "walk");
                serde_json::to_writer(&mut *text, name)?;
                text.extend(br#","valid":true"#);
                for (at, (measure, value)) in values().enumerate() {
                    key(text, ",", measure.name());
                    number(text, measure, value)?;
                    if let Some((rank, census)) = ranks.get_mut(at).zip(census) {
                        *rank = census.percentile(&complexity, measure);
                    }
                }
                if let Some(census) = census {
                    key(text, ",", "percentile");
                    for ((measure, rank), before) in
                        Measure::SCORES.iter().zip(ranks).zip(["{", ",", ","])
                    {
                        key(text, before, measure.name());
                        serde_json::to_writer(&mut *text, &rank)?;
                    }
                    key(text, "},", "same_drawing");
                    serde_json::to_writer(&mut *text, &twins(census))?;
                }
                text.push(b'}');
            }
            Form::Report => {
                writeln!(
                    text,
                    "Visual complexity of {name}, which says little about how easy it is to guess:"
                )?;
                for (measure, value) in values() {
                    let (label, decimals) =
                        (measure.name().replace('_', " "), if measure.is_whole() { 0 } else { 3 });
                    let rank = census.and_then(|census| census.percentile(&complexity, measure));
                    let rank = rank.map(|rank| {
                        format!("  above {:.1}% of all patterns", (rank * 10.0).floor() / 10.0)
                    });
                    writeln!(text, "  {label:14}{value:>7.decimals$}{}", rank.unwrap_or_default())?;
                }
                match census.map(twins).as_deref() {
                    Some([]) => writeln!(text, "No other pattern leaves the same drawing."),
                    Some(twins) => {
                        writeln!(text, "The same drawing is left by {}.", twins.join(", "))
                    }
                    None => Ok(()),
                }?;
            }
        }
        Ok(())
    }
}
