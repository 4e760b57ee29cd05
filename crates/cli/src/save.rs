//! Writing a file whole or not at all.
//!
//! The bytes go to a draft beside the file, which takes its name once it is
//! complete. An error or a signal removes the draft, and leaves any older file
//! as it was.

use anyhow::{Context, Result, ensure};
use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::Child,
    sync::{Mutex, MutexGuard, Once, PoisonError},
};
use tempfile::TempPath;

/// What a signal has to clear away: the draft, and a program that is writing to it.
static UNFINISHED: Mutex<(Option<TempPath>, Option<Child>)> = Mutex::new((None, None));

fn unfinished() -> MutexGuard<'static, (Option<TempPath>, Option<Child>)> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn abandon(unfinished: &mut (Option<TempPath>, Option<Child>)) {
    if let Some(mut writer) = unfinished.1.take() {
        // It may have ended already.
        let _ = writer.kill().and_then(|()| writer.wait());
    }
    unfinished.0 = None;
}

/// Makes a write past `ulimit -f` an error like a full disk's, and not the end of
/// the process. Threads and programs that start later inherit this.
pub(crate) fn survive_size_limit() {
    // Without it, the limit leaves a hidden draft but still no broken file.
    #[cfg(unix)]
    let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGXFSZ).thread_block();
}

/// A file in the making. There is one at a time.
pub(crate) struct Draft {
    pub(crate) path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub(crate) fn new(target: &Path) -> Result<Self> {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| {
            // Without a handler, a signal leaves a hidden draft but still no broken file.
            let _ = ctrlc::set_handler(|| {
                let mut unfinished = unfinished();
                abandon(&mut unfinished);
                std::process::exit(130);
            });
        });
        let begin = || -> Result<Self> {
            // A link is followed, so that the file is replaced and the link stays.
            let target = fs::canonicalize(target).or_else(|_| std::path::absolute(target))?;
            let old = fs::metadata(&target).ok();
            ensure!(old.as_ref().is_none_or(fs::Metadata::is_file), "it is not an ordinary file");
            ensure!(
                old.as_ref().is_none_or(|old| !old.permissions().readonly()),
                "it is read-only"
            );
            let mut unfinished = unfinished();
            let folder = target.parent().unwrap_or(&target);
            // Made here, so that it has a new file's usual permissions.
            let (file, path) = tempfile::Builder::new()
                .prefix(".ninedots-")
                .make_in(folder, |path| fs::File::create_new(path))?
                .into_parts();
            if let Some(old) = old {
                file.set_permissions(old.permissions())?;
            }
            Ok(Self { path: unfinished.0.insert(path).to_path_buf(), target })
        };
        begin().with_context(|| format!("cannot write {}", target.display()))
    }

    /// Starts a program that writes the draft, and that is stopped if the draft is abandoned.
    pub(crate) fn spawn(
        &self,
        command: &mut std::process::Command,
    ) -> std::io::Result<Option<std::process::ChildStdin>> {
        let mut unfinished = unfinished();
        Ok(unfinished.1.insert(command.spawn()?).stdin.take())
    }

    /// Waits for that program, leaving a signal free to stop it.
    pub(crate) fn wait(&self) -> Result<std::process::ExitStatus> {
        loop {
            if let Some(status) =
                unfinished().1.as_mut().context("nothing was started")?.try_wait()?
            {
                return Ok(status);
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    }

    pub(crate) fn finish(self) -> Result<()> {
        let finish = || {
            fs::File::options().write(true).open(&self.path)?.sync_all()?;
            unfinished()
                .0
                .take()
                .map_or(Ok(()), |draft| draft.persist(&self.target).map_err(|failed| failed.error))
        };
        finish().with_context(|| format!("cannot write {}", self.target.display()))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        abandon(&mut unfinished());
    }
}

pub(crate) fn save(target: &Path, bytes: &[u8]) -> Result<()> {
    let draft = Draft::new(target)?;
    let written = fs::File::options()
        .write(true)
        .open(&draft.path)
        .and_then(|mut file| file.write_all(bytes));
    written.with_context(|| format!("cannot write {}", target.display()))?;
    draft.finish()
}
