//! What the web page may ask. A job is a JSON object with one key, its name, and the reply has the
//! same key or else `error`.
//!
//! Code locks, patterns and word grids have separate jobs, so that each WebAssembly module holds
//! only its own.

mod codes;
mod grids;
mod words;

use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Display;

/// The reply to a job that could not be done.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Failure {
    error: String,
}

/// Answers a job about a code lock.
pub fn answer_codes(job: &[u8]) -> Vec<u8> {
    answer(job, codes::CodeJob::run)
}

/// Answers a job about a pattern.
pub fn answer_grids(job: &[u8]) -> Vec<u8> {
    answer(job, grids::GridJob::run)
}

/// Answers a job about a word grid.
pub fn answer_words(job: &[u8]) -> Vec<u8> {
    answer(job, words::WordJob::run)
}

fn answer<J: DeserializeOwned, R: Serialize, E: Display>(
    job: &[u8],
    run: fn(J) -> Result<R, E>,
) -> Vec<u8> {
    let job = serde_json::from_slice(job).map_err(|error| error.to_string());
    let json = match job.and_then(|job| run(job).map_err(|error| error.to_string())) {
        Ok(reply) => serde_json::to_vec(&reply),
        Err(error) => serde_json::to_vec(&Failure { error }),
    };
    json.expect("a reply has only strings as keys")
}

/// The TypeScript declarations of every job and reply, and of all that they hold.
#[cfg(feature = "typescript")]
pub fn typescript() -> String {
    use ts_rs::{Config, TS, TypeVisitor};

    struct Declarations(std::collections::BTreeSet<String>);

    impl TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            // `JSON.parse` gives numbers and never a `bigint`. Only named types have a path.
            let config = Config::new().with_large_int("number");
            if T::output_path().is_some() && self.0.insert(T::decl(&config)) {
                T::visit_dependencies(self);
            }
        }
    }

    let mut all = Declarations(Default::default());
    <(codes::CodeJob, codes::CodeReply, grids::GridJob, grids::GridReply, Failure)>::visit_generics(
        &mut all,
    );
    <(words::WordJob, words::WordReply)>::visit_generics(&mut all);
    let head = "// Generated from crates/api/src/page by `cargo xtask regen`.\n".to_owned();
    all.0.iter().fold(head, |text, declaration| format!("{text}\n{declaration}\n"))
}
