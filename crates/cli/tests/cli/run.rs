//! Running the binary.

use serde_json::Value;
use sha2::{Digest, Sha256};
use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

/// The binary with these shell-quoted arguments, in the folder of test data.
pub(crate) fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninedots"));
    command
        .args(shlex::split(args).expect("balanced quotes"))
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data"))
        .env_remove("COLUMNS")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// A shell script in `folder`, which is also its home, where `ninedots` is the binary.
#[cfg(unix)]
pub(crate) fn script(folder: &Path, text: &str) -> Command {
    let binary = Path::new(env!("CARGO_BIN_EXE_ninedots")).parent().unwrap();
    let path =
        format!("{}:{}:{}", folder.display(), binary.display(), std::env::var("PATH").unwrap());
    let mut command = Command::new("sh");
    command.args(["-c", text]).current_dir(folder).env("PATH", path).env("HOME", folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The arguments that show the help of `command` and of everything below it.
pub(crate) fn help_tree(command: &str) -> Vec<String> {
    let args = format!("{command} --help").trim().to_owned();
    let help = run(&args).out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next()).filter(|&n| n != "help");
    let below: Vec<String> =
        names.flat_map(|name| help_tree(&format!("{command} {name}"))).collect();
    [vec![args], below].concat()
}

pub(crate) fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A command that refuses its input may close the pipe first.
    let feeder = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub(crate) fn pipe(args: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(command(args), input)
}

pub(crate) fn run(args: &str) -> Ran {
    pipe(args, "")
}

pub(crate) fn json(args: &str) -> Value {
    run(&format!("{args} --json")).json()
}

impl Ran {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, cause: &str) {
        assert_eq!(self.code, 2, "{}{}", self.out, self.err);
        assert!(self.err.contains(cause), "no `{cause}` in: {}", self.err);
    }
}

pub(crate) fn sha256(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}
