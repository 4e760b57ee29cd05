//! The command as users run it. `cargo xtask regen` rewrites what `golden` compares.

mod counts;
mod files;
mod golden;
mod manual;
mod run;
mod tables;
mod walks;
