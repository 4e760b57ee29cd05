//! `cargo xtask web`: build the static page, serve it, or test it.

use crate::{notices, paths};
use anyhow::{Context, Result};
use std::{
    env, fs,
    io::{self, BufRead, BufReader, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::{Path, PathBuf},
    thread,
};
use xshell::{Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";
/// Names a folder with another `cargo` and `rustc`, for where rustup cannot add the target.
const TOOLCHAIN: &str = "NINEDOTS_WASM_TOOLCHAIN";

pub(crate) fn run(sh: &Shell, serve: bool, test: bool) -> Result<()> {
    let site = build(sh)?;
    println!("built {}", site.display());
    if !serve && !test {
        return Ok(());
    }
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let address = format!("http://{}/", listener.local_addr()?);
    let server = thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let site = site.clone();
            thread::spawn(move || respond(&stream, &site));
        }
    });
    if test {
        if !Path::new("crates/web/node_modules").exists() {
            cmd!(sh, "npm --prefix crates/web ci").run()?;
        }
        return Ok(cmd!(sh, "node --test crates/web/tests/page.test.js")
            .env("PAGE", address)
            .run()?);
    }
    println!("serving {address} until Ctrl-C");
    server.join().ok().context("the server stopped")
}

/// Compiles the module with one of the crate's features, and returns its path.
fn compile(sh: &Shell, feature: &str) -> Result<PathBuf> {
    let folder = env::var_os(TOOLCHAIN).map(PathBuf::from).unwrap_or_default();
    let (cargo, rustc) = (folder.join("cargo"), folder.join("rustc"));
    cmd!(
        sh,
        "{cargo} build --quiet --locked --package ninedots-web --profile web --target {TARGET}"
    )
    .args(["--no-default-features", "--features", feature])
    .env("RUSTC", rustc)
    .run()
    .with_context(|| format!("if the target is missing, run `rustup target add {TARGET}`"))?;
    Ok(paths::target().join(TARGET).join("web/ninedots_web.wasm"))
}

fn build(sh: &Shell) -> Result<PathBuf> {
    let site = paths::target().join("site");
    sh.remove_path(&site)?;
    sh.write_file(site.join(notices::FILE), notices::of(sh, "ninedots-web", TARGET)?)?;
    for file in sh.read_dir("crates/web/page")? {
        sh.copy_file(file, &site)?;
    }
    for feature in ["codes", "grids", "languages", "words"] {
        sh.copy_file(compile(sh, feature)?, site.join(feature).with_extension("wasm"))?;
    }
    let dictionary = ninedots_words::Dictionary::built_in();
    let mut words: Vec<&str> = dictionary.words().collect();
    words.sort_unstable();
    sh.write_file(site.join("words.txt"), words.join("\n"))?;
    sh.write_file(site.join("familiar.txt"), ninedots_words::Familiarity::built_in().text())?;
    Ok(site)
}

/// Answers one request with a file of the site's one folder.
fn respond(mut stream: &TcpStream, site: &Path) -> io::Result<()> {
    let head: Vec<String> = BufReader::new(stream)
        .lines()
        .map_while(Result::ok)
        .take_while(|line| !line.is_empty())
        .collect();
    let path = head.first().and_then(|line| line.split([' ', '?']).nth(1)).unwrap_or("/");
    let name = Path::new(path).file_name().map_or(Path::new("index.html"), Path::new);
    let kind = match name.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        _ => "text/plain; charset=utf-8",
    };
    let (status, body) =
        fs::read(site.join(name)).map_or(("404 Not Found", Vec::new()), |body| ("200 OK", body));
    write!(
        stream,
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    )?;
    stream.write_all(&body)
}
