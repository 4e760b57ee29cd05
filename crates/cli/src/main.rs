//! The `ninedots` command: arguments in, text or JSON out. The puzzles
//! themselves live in the libraries.

mod args;
mod code;
mod generate;
mod image;
mod input;
mod memory;
mod output;
mod progress;
mod save;
mod tables;
mod walks;
mod words;

use anyhow::Context;
use args::{Cli, Command};
use output::Output;
use std::{io::Write, process::ExitCode};

/// How a request that could be read came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    /// Exit 0.
    Yes,
    /// Exit 1: an invalid pattern, no code that fits, a word that is not there.
    No,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Answer::Yes } else { Answer::No }
    }
}

fn main() -> ExitCode {
    save::survive_size_limit();
    let outcome = args::parse().and_then(|cli| {
        let Some(cli) = cli else { return Ok(Answer::Yes) };
        let mut out = Output::new(cli.common.json);
        let answer = run(cli, &mut out);
        // Results that came before an error are still owed to the reader.
        let flushed = out.flush();
        answer.and_then(|answer| Ok(flushed.map(|()| answer)?))
    });
    match outcome {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::report(&error);
            ExitCode::from(2)
        }
    }
}

fn run(cli: Cli, out: &mut Output) -> anyhow::Result<Answer> {
    if let Some(threads) = cli.common.threads {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build_global()
            .ok()
            .with_context(|| format!("cannot start {threads} threads; ask --threads for fewer"))?;
    }
    let memory = cli.common.memory;
    match cli.command {
        Command::Patterns(command) => walks::patterns(command, memory, out),
        Command::Routes(command) => walks::routes(command, memory, out),
        Command::Code(command) => code::run(command, out),
        Command::Words(command) => words::run(command, out),
        Command::Tables(args) => tables::run(&args, out),
        Command::Completions { shell } => generate::completions(shell, out),
        Command::Man { folder } => generate::man_pages(&folder, out),
    }
}
