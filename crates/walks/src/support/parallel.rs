//! Threads where the `threads` feature is on, and plain loops where it is not.
//! Results keep their order, so they never depend on the thread count.

/// Maps every task. `worthwhile` is false for work too small to wake a thread for.
pub(crate) fn map<T: Send, R: Send>(
    worthwhile: bool,
    tasks: Vec<T>,
    work: impl Fn(T) -> R + Send + Sync,
) -> Vec<R> {
    let Ok(results) =
        try_map(worthwhile, tasks, |task| Ok::<R, std::convert::Infallible>(work(task)));
    results
}

/// As [`map`], but no more tasks are begun once one has failed.
pub(crate) fn try_map<T: Send, R: Send, E: Send>(
    worthwhile: bool,
    tasks: Vec<T>,
    work: impl Fn(T) -> Result<R, E> + Send + Sync,
) -> Result<Vec<R>, E> {
    if worthwhile && tasks.len() > 1 {
        #[cfg(feature = "threads")]
        {
            use rayon::prelude::*;
            return tasks.into_par_iter().with_max_len(1).map(work).collect();
        }
    }
    tasks.into_iter().map(work).collect()
}

/// How many tasks can run at once.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// Does two things, at once if that is `worthwhile`.
pub(crate) fn join(worthwhile: bool, first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    if worthwhile {
        #[cfg(feature = "threads")]
        return rayon::join(first, second).0;
    }
    first();
    second();
}

/// Runs a job that forks often on the pool itself, which spares each fork a
/// sleep and a wake.
pub(crate) fn enter<R: Send>(worthwhile: bool, job: impl FnOnce() -> R + Send) -> R {
    if worthwhile {
        #[cfg(feature = "threads")]
        return rayon::scope(|_| job());
    }
    job()
}
