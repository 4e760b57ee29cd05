//! `cargo xtask dist`: package the release, and prove outside the checkout that it installs.
//!
//! Every build here has a target folder of its own. In the usual one, packaging
//! would leave the output of `build.rs` stale.

use crate::shell;
use anyhow::{Context, Result, ensure};
use std::{
    env::consts::EXE_SUFFIX,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LIBRARIES: [&str; 5] =
    ["ninedots-tables", "ninedots-walks", "ninedots-words", "ninedots-draw", "ninedots-codes"];

/// Each shell, with the file name under which it looks for completions.
const SHELLS: [(&str, &str); 5] = [
    ("bash", "ninedots.bash"),
    ("zsh", "_ninedots"),
    ("fish", "ninedots.fish"),
    ("elvish", "ninedots.elv"),
    ("powershell", "_ninedots.ps1"),
];

/// Arguments for an installed command, each with a part of what it must print.
const TRIALS: [(&str, &str); 4] = [
    ("patterns count --json", r#""total":"389112""#),
    ("routes count --start 1 --json", r#""total":"138""#),
    ("code solve puzzle.txt --json", r#""solutions":["042"]"#),
    ("words solve ETH/FIG/OLD --json -o grid.png", r#""full":["eightfold"]"#),
];

/// A crate's own panic handler clashes with `std`'s, so this builds only if nothing links `std`.
const FIRMWARE: &str = "\
#![no_std]

pub const CENTRE: Option<u8> = ninedots_tables::SKIP[0][8];
const _: () = assert!(matches!(CENTRE, Some(4)) && ninedots_tables::is_valid(&[0, 1, 2, 5]));

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
";

pub(crate) fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let scratch = folder.path();
    fs::write(scratch.join("puzzle.txt"), "682:1,0 614:0,1 206:0,2 738:0,0 780:0,1")?;

    let archives = package(scratch)?;
    println!("packaged {} crates", archives.len());
    build_firmware(scratch).context("a no_std crate cannot use the tables")?;
    println!("a no_std crate uses the tables in a const");
    install_from_crates(scratch).context("installing from the .crate files")?;
    println!("all three puzzles run from the .crate files");
    let program = install_from_git(scratch).context("installing from git")?;
    println!("all three puzzles run from `cargo install --git`");
    println!("wrote {}", gather(&program, &archives)?.display());
    Ok(())
}

/// Builds the `.crate` files, and unpacks each into `scratch`.
fn package(scratch: &Path) -> Result<Vec<PathBuf>> {
    let names = || LIBRARIES.into_iter().chain(["ninedots"]);
    // Installing builds them all, which is the verification.
    let mut cargo = shell::cargo("package --quiet --locked --allow-dirty --no-verify");
    cargo.args(names().flat_map(|name| ["--package", name]));
    shell::run(cargo.arg("--target-dir").arg(scratch.join("packaging")))?;
    let unpack = |name: &str| {
        let archive = scratch.join(format!("packaging/package/{name}-{VERSION}.crate"));
        shell::run(shell::command("tar", "-xzf").arg(&archive).current_dir(scratch))?;
        for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
            let packed = fs::read(scratch.join(format!("{name}-{VERSION}/{licence}"))).ok();
            ensure!(packed == Some(fs::read(licence)?), "{name} is packaged without {licence}");
        }
        Ok(archive)
    };
    names().map(unpack).collect()
}

/// Cargo in `scratch`, where these libraries come from their unpacked `.crate` files.
fn cargo_in(scratch: &Path, args: &str, libraries: &[&str]) -> Command {
    let mut cargo = shell::cargo(args);
    cargo.current_dir(scratch).env("CARGO_TARGET_DIR", scratch.join("target"));
    for name in libraries {
        cargo.arg("--config").arg(format!("patch.crates-io.{name}.path='{name}-{VERSION}'"));
    }
    cargo
}

fn build_firmware(scratch: &Path) -> Result<()> {
    let manifest = format!(
        "[package]\nname = 'firmware'\nedition = '2024'\n[workspace]\n[dependencies]\nninedots-tables = '{VERSION}'\n"
    );
    fs::create_dir_all(scratch.join("firmware/src"))?;
    fs::write(scratch.join("firmware/Cargo.toml"), manifest)?;
    fs::write(scratch.join("firmware/src/lib.rs"), FIRMWARE)?;
    let args = "build --quiet --manifest-path firmware/Cargo.toml";
    shell::run(&mut cargo_in(scratch, args, &["ninedots-tables"]))
}

/// Without the lock file, as `cargo install ninedots` goes, and unoptimised, to save minutes.
fn install_from_crates(scratch: &Path) -> Result<()> {
    let args = format!("install --quiet --debug --path ninedots-{VERSION} --root from-crates");
    shell::run(&mut cargo_in(scratch, &args, &LIBRARIES))?;
    try_out(scratch, "from-crates").map(drop)
}

/// From a new repository that holds the working tree, whether that is committed or not.
fn install_from_git(scratch: &Path) -> Result<PathBuf> {
    let repository = scratch.join("ninedots.git");
    for args in [
        "init --quiet",
        "add --all",
        "-c user.name=xtask -c user.email= -c commit.gpgSign=false commit --quiet --no-verify -m dist",
    ] {
        let mut git = shell::command("git", args);
        git.env("GIT_DIR", &repository).env("GIT_WORK_TREE", shell::root());
        shell::run(git.env_remove("GIT_INDEX_FILE"))?;
    }
    let mut cargo = cargo_in(scratch, "install ninedots --quiet --locked --root from-git", &[]);
    shell::run(cargo.arg("--git").arg(format!("file://{}", repository.display())))?;
    try_out(scratch, "from-git")
}

/// Runs the command that is installed under `root`, and returns its path.
fn try_out(scratch: &Path, root: &str) -> Result<PathBuf> {
    let program = scratch.join(format!("{root}/bin/ninedots{EXE_SUFFIX}"));
    for (args, wanted) in TRIALS {
        let printed = shell::output(shell::command(&program, args).current_dir(scratch))?;
        ensure!(printed.contains(wanted), "`ninedots {args}` printed {printed}");
    }
    Ok(program)
}

/// Fills `target/dist`, which is replaced only once its successor is whole.
fn gather(program: &Path, archives: &[PathBuf]) -> Result<PathBuf> {
    let draft = tempfile::tempdir_in(shell::target())?;
    let folder = |name: &str| {
        let path = draft.path().join("dist").join(name);
        fs::create_dir_all(&path).map(|()| path)
    };
    let copy = |file: &Path, name: &str| {
        fs::copy(file, folder(name)?.join(file.file_name().unwrap_or_default())).map(drop)
    };
    copy(program, "bin")?;
    archives.iter().try_for_each(|archive| copy(archive, "crates"))?;
    for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        copy(Path::new(file), "")?;
    }
    shell::run(shell::command(program, "man").arg(folder("man/man1")?))?;
    for (name, file) in SHELLS {
        let script = shell::output(shell::command(program, "completions").arg(name))?;
        ensure!(script.contains("patterns"), "the completions for {name} lack the commands");
        fs::write(folder("completions")?.join(file), script)?;
    }
    let dist = shell::target().join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    fs::rename(folder("")?, &dist)?;
    Ok(dist)
}
