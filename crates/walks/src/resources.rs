//! What a long job may use, and how it reports back.

use std::{
    fmt,
    sync::atomic::{AtomicU64, Ordering},
};

/// A memory budget, and where to report progress.
///
/// With the `threads` feature, work runs on the current rayon pool.
#[derive(Clone, Copy)]
#[must_use]
pub struct Resources<'a> {
    pub(crate) memory: u64,
    progress: Option<&'a (dyn Fn(f64) + Sync)>,
}

impl<'a> Resources<'a> {
    /// Allows this many bytes of working memory. The default is 1 GiB.
    pub fn new(memory: u64) -> Self {
        Self { memory: memory.min(isize::MAX as u64), progress: None }
    }

    /// Calls `progress`, from any thread, with the share of the job that is done.
    pub fn progress(self, progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// The same budget without progress, for a small part of a job.
    pub(crate) fn quiet(self) -> Self {
        Self { progress: None, ..self }
    }

    pub(crate) fn report(&self, share: f64) {
        if let Some(progress) = self.progress {
            progress(share.clamp(0.0, 1.0));
        }
    }

    pub(crate) fn meter(self, total: f64) -> Meter<'a> {
        Meter { resources: self, total: total.max(1.0), done: AtomicU64::new(0) }
    }
}

impl Default for Resources<'_> {
    fn default() -> Self {
        Self::new(1 << 30)
    }
}

impl fmt::Debug for Resources<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resources").field("memory", &self.memory).finish_non_exhaustive()
    }
}

/// Turns units of finished work into progress reports.
pub(crate) struct Meter<'a> {
    resources: Resources<'a>,
    total: f64,
    done: AtomicU64,
}

impl Meter<'_> {
    pub(crate) fn add(&self, work: usize) {
        let done = self.done.fetch_add(work as u64, Ordering::Relaxed) + work as u64;
        self.resources.report(done as f64 / self.total);
    }
}

/// What an engine expects a query to take. Times are rough, for one thread,
/// and serve only to choose among engines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost {
    pub(crate) seconds: f64,
    pub(crate) bytes: f64,
}

/// A size in binary units, such as `1.5 GiB`.
pub(crate) fn show_bytes(bytes: &f64) -> String {
    let mut size = *bytes;
    for unit in ["B", "KiB", "MiB", "GiB", "TiB", "PiB"] {
        if size < 1024.0 {
            return format!("{size:.*} {unit}", usize::from(size < 10.0));
        }
        size /= 1024.0;
    }
    format!("{bytes:.0e} bytes")
}
