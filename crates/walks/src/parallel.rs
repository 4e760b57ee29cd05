//! Threads where the `threads` feature is on, and plain loops where it is not.
//! Results keep their order, so they never depend on the thread count.

/// Maps every task. `worthwhile` is false for work too small to wake a thread for.
pub(crate) fn map<T: Send, R: Send>(
    worthwhile: bool,
    tasks: Vec<T>,
    work: impl Fn(T) -> R + Send + Sync,
) -> Vec<R> {
    if worthwhile && tasks.len() > 1 {
        #[cfg(feature = "threads")]
        {
            use rayon::prelude::*;
            return tasks.into_par_iter().with_max_len(1).map(work).collect();
        }
    }
    tasks.into_iter().map(work).collect()
}
