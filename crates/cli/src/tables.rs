//! `ninedots tables`: the compiled-in arrays, for people and for other programs.

use crate::{Answer, output::Output};
use clap::{Args, ValueEnum};
use ninedots_tables::{KING, KNIGHT, ORTHOGONAL, SKIP};
use serde_json::json;
use std::io::{self, Write};

#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  ninedots tables\n  ninedots tables --format c > ninedots.h")]
pub(crate) struct TablesArgs {
    /// The language to print them in; dots count from 0
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
    Rust,
    C,
}

const MASKS: [(&str, [u16; 9]); 3] =
    [("KING", KING), ("ORTHOGONAL", ORTHOGONAL), ("KNIGHT", KNIGHT)];
const ABOUT_DOTS: &str = "Dots count from 0, row by row.";
const ABOUT_SKIP: &str = "The dot that a stroke [from][to] passes over";
const ABOUT_MASKS: &str = "Each dot's neighbours: bit i stands for dot i.";

pub(crate) fn run(args: &TablesArgs, out: &mut Output) -> anyhow::Result<Answer> {
    match if out.json { Format::Json } else { args.format } {
        Format::Text => text(out),
        Format::Json => out.object(
            &json!({"skip": SKIP, "king": KING, "orthogonal": ORTHOGONAL, "knight": KNIGHT}),
        ),
        Format::Rust => rust(out),
        Format::C => c(out),
    }?;
    Ok(Answer::Yes)
}

fn hex(masks: [u16; 9]) -> String {
    masks.map(|mask| format!("{mask:#05x}")).join(", ")
}

fn text(out: &mut Output) -> io::Result<()> {
    writeln!(out, "{ABOUT_DOTS}\n\n{ABOUT_SKIP}:\n\n    0 1 2 3 4 5 6 7 8")?;
    for (from, row) in SKIP.iter().enumerate() {
        let cells = row.map(|over| over.map_or(".".to_owned(), |dot| dot.to_string()));
        writeln!(out, "{from}   {}", cells.join(" "))?;
    }
    writeln!(out, "\n{ABOUT_MASKS}\n\n    king       orthogonal knight")?;
    for dot in 0..9 {
        writeln!(
            out,
            "{dot}   {}",
            MASKS.map(|(_, masks)| format!("{:09b}", masks[dot])).join("  ")
        )?;
    }
    Ok(())
}

fn rust(out: &mut Output) -> io::Result<()> {
    writeln!(
        out,
        "// {ABOUT_DOTS}\n\n/// {ABOUT_SKIP}.\npub const SKIP: [[Option<u8>; 9]; 9] = ["
    )?;
    for row in SKIP {
        writeln!(out, "    {row:?},")?;
    }
    writeln!(out, "];")?;
    for (name, masks) in MASKS {
        writeln!(out, "\n/// {ABOUT_MASKS}\npub const {name}: [u16; 9] = [{}];", hex(masks))?;
    }
    Ok(())
}

fn c(out: &mut Output) -> io::Result<()> {
    writeln!(out, "/* {ABOUT_DOTS} */\n#ifndef NINEDOTS_TABLES_H\n#define NINEDOTS_TABLES_H\n")?;
    writeln!(out, "#include <stdint.h>\n\n/* {ABOUT_SKIP}, or -1. */")?;
    writeln!(out, "static const int8_t NINEDOTS_SKIP[9][9] = {{")?;
    for row in SKIP {
        let cells = row.map(|over| format!("{:2}", over.map_or(-1, i16::from)));
        writeln!(out, "    {{{}}},", cells.join(", "))?;
    }
    writeln!(out, "}};\n\n/* {ABOUT_MASKS} */")?;
    for (name, masks) in MASKS {
        writeln!(out, "static const uint16_t NINEDOTS_{name}[9] = {{{}}};", hex(masks))?;
    }
    writeln!(out, "\n#endif")
}
