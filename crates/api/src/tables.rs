//! The compiled-in arrays of 3×3, for people and for other programs.

use crate::Report;
use ninedots_tables::{KING, KNIGHT, ORTHOGONAL, SKIP};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Formatter};

/// Asks for the skip table and the adjacency masks.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
pub struct TablesRequest {
    /// The language to print them in; dots count from 0
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    format: Format,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
enum Format {
    #[default]
    Text,
    Json,
    Rust,
    C,
}

/// The tables, whose text is in the language that was asked for.
#[derive(Debug, Serialize)]
pub struct TablesReport {
    skip: [[Option<u8>; 9]; 9],
    king: [u16; 9],
    orthogonal: [u16; 9],
    knight: [u16; 9],
    #[serde(skip)]
    format: Format,
}

const MASKS: [(&str, [u16; 9]); 3] =
    [("KING", KING), ("ORTHOGONAL", ORTHOGONAL), ("KNIGHT", KNIGHT)];
const ABOUT_DOTS: &str = "Dots count from 0, row by row.";
const ABOUT_SKIP: &str = "The dot that a stroke [from][to] passes over";
const ABOUT_MASKS: &str = "Each dot's neighbours: bit i stands for dot i.";

impl TablesRequest {
    /// Whether the front end is to give the report as JSON.
    pub fn wants_json(&self) -> bool {
        self.format == Format::Json
    }

    /// Gives the tables.
    pub fn run(&self) -> TablesReport {
        let format = self.format;
        TablesReport { skip: SKIP, king: KING, orthogonal: ORTHOGONAL, knight: KNIGHT, format }
    }
}

impl Report for TablesReport {}

impl fmt::Display for TablesReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.format {
            Format::Text | Format::Json => text(f),
            Format::Rust => rust(f),
            Format::C => c(f),
        }
    }
}

fn hex(masks: [u16; 9]) -> String {
    masks.map(|mask| format!("{mask:#05x}")).join(", ")
}

fn text(f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, "{ABOUT_DOTS}\n\n{ABOUT_SKIP}:\n\n    0 1 2 3 4 5 6 7 8")?;
    for (from, row) in SKIP.iter().enumerate() {
        let cells = row.map(|over| over.map_or(".".to_owned(), |dot| dot.to_string()));
        writeln!(f, "{from}   {}", cells.join(" "))?;
    }
    writeln!(f, "\n{ABOUT_MASKS}\n\n    king       orthogonal knight")?;
    for dot in 0..9 {
        writeln!(
            f,
            "{dot}   {}",
            MASKS.map(|(_, masks)| format!("{:09b}", masks[dot])).join("  ")
        )?;
    }
    Ok(())
}

fn rust(f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, "// {ABOUT_DOTS}\n\n/// {ABOUT_SKIP}.\npub const SKIP: [[Option<u8>; 9]; 9] = [")?;
    for row in SKIP {
        writeln!(f, "    {row:?},")?;
    }
    writeln!(f, "];")?;
    for (name, masks) in MASKS {
        writeln!(f, "\n/// {ABOUT_MASKS}\npub const {name}: [u16; 9] = [{}];", hex(masks))?;
    }
    Ok(())
}

fn c(f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, "/* {ABOUT_DOTS} */\n#ifndef NINEDOTS_TABLES_H\n#define NINEDOTS_TABLES_H\n")?;
    writeln!(f, "#include <stdint.h>\n\n/* {ABOUT_SKIP}, or -1. */")?;
    writeln!(f, "static const int8_t NINEDOTS_SKIP[9][9] = {{")?;
    for row in SKIP {
        let cells = row.map(|over| format!("{:2}", over.map_or(-1, i16::from)));
        writeln!(f, "    {{{}}},", cells.join(", "))?;
    }
    writeln!(f, "}};\n\n/* {ABOUT_MASKS} */")?;
    for (name, masks) in MASKS {
        writeln!(f, "static const uint16_t NINEDOTS_{name}[9] = {{{}}};", hex(masks))?;
    }
    writeln!(f, "\n#endif")
}
