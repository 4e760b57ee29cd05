//! The printed tables are fit for their compilers.

use crate::run::{json, run};
use std::{fs, process::Command};

fn compile_and_run(compiler: &str, flags: &[&str], name: &str, source: &str) -> Option<i32> {
    let folder = tempfile::tempdir().unwrap();
    let (path, program) = (folder.path().join(name), folder.path().join("program"));
    fs::write(&path, source).unwrap();
    let built = Command::new(compiler).args(flags).arg(&path).arg("-o").arg(&program).status();
    assert!(built.unwrap().success());
    Command::new(program).status().unwrap().code()
}

#[test]
#[cfg(unix)]
fn the_c_compiles() {
    let main = "int main(void) {
        return NINEDOTS_SKIP[0][8] + NINEDOTS_SKIP[0][1] + NINEDOTS_KING[0]
            + NINEDOTS_ORTHOGONAL[0] + NINEDOTS_KNIGHT[4];
    }\n";
    let flags = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"];
    let source = run("tables --format c").out + main;
    assert_eq!(compile_and_run("cc", &flags, "main.c", &source), Some(4 - 1 + 26 + 10));
}

#[test]
fn the_rust_compiles() {
    let main = "fn main() { std::process::exit(SKIP[0][8].unwrap() as i32 + KING[0] as i32) }";
    let source = run("tables --format rust").out + main;
    assert_eq!(compile_and_run("rustc", &["-Adead_code"], "main.rs", &source), Some(4 + 26));
}

#[test]
fn the_json_has_nulls_where_nothing_is_skipped() {
    let tables = json("tables");
    assert_eq!(tables["skip"][0][2], 1);
    assert!(tables["skip"][0][1].is_null());
}
