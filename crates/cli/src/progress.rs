//! The progress bar, which shows on a terminal once a job has taken a while.

use indicatif::{ProgressBar, ProgressStyle};
use std::{
    io::{self, IsTerminal},
    sync::Mutex,
    time::{Duration, Instant},
};

const DELAY: Duration = Duration::from_millis(700);
const STEPS: f64 = 100_000.0;

/// Clears itself when dropped. It never hides the cursor, so Ctrl-C leaves
/// the terminal as it was.
pub(crate) struct Progress {
    label: &'static str,
    /// When the job began, if there is a terminal to show it on.
    began: Option<Instant>,
    bar: Mutex<Option<ProgressBar>>,
}

impl Progress {
    pub(crate) fn new(label: &'static str) -> Self {
        Self { label, began: io::stderr().is_terminal().then(Instant::now), bar: Mutex::new(None) }
    }

    /// Shows that this share of the job is done.
    pub(crate) fn show(&self, share: f64) {
        let Some(elapsed) = self.began.map(|began| began.elapsed()).filter(|&time| time > DELAY)
        else {
            return;
        };
        if share >= 1.0 {
            return self.clear();
        }
        let Ok(mut bar) = self.bar.try_lock() else { return };
        let bar = bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{prefix} {bar:30} {percent:>3}%  {msg}");
            ProgressBar::new(STEPS as u64)
                .with_style(style.expect("a valid template"))
                .with_prefix(self.label)
        });
        let left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - share) / share);
        if let Some(left) = left.ok().filter(|_| share > 0.001) {
            bar.set_message(format!("about {} left", indicatif::HumanDuration(left)));
        }
        bar.set_position((share * STEPS) as u64);
    }

    /// Makes way for output.
    pub(crate) fn clear(&self) {
        if let Some(bar) = self.bar.lock().ok().and_then(|mut bar| bar.take()) {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
