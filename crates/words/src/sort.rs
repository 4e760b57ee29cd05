//! Sorting millions of words, eight bytes at a time.
//!
//! Comparing two words in place costs two cache misses. Each span carries the
//! bytes that are being compared instead, which is several times quicker.

/// A word within a text of under 4 GiB that holds no NUL.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    key: u64,
    start: u32,
    end: u32,
}

impl Span {
    /// The end of `text`, from `start` on.
    pub(crate) fn new(text: &str, start: usize) -> Self {
        Self { key: 0, start: start as u32, end: text.len() as u32 }.keyed(text, 0)
    }

    fn word(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }

    /// With its bytes from `depth` on as the key, and zeros past its end.
    fn keyed(self, text: &str, depth: usize) -> Self {
        let rest = &text.as_bytes()[self.start as usize + depth..self.end as usize];
        let bytes = std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0));
        Self { key: u64::from_be_bytes(bytes), ..self }
    }
}

/// The words in order, each once on a line of its own.
pub(crate) fn lines(text: &str, spans: &mut [Span]) -> String {
    // Runs of spans that agree up to a depth, still to be sorted past it.
    let mut pending = vec![(&mut *spans, 0)];
    while let Some((run, depth)) = pending.pop() {
        run.sort_unstable_by_key(|span| span.key);
        for alike in run.chunk_by_mut(|a, b| a.key == b.key).filter(|alike| alike.len() > 1) {
            if alike[0].key & 0xff == 0 {
                alike[1..].iter_mut().for_each(|repeat| repeat.end = repeat.start);
            } else {
                alike.iter_mut().for_each(|span| *span = span.keyed(text, depth + 8));
                pending.push((alike, depth + 8));
            }
        }
    }
    let mut lines = String::with_capacity(text.len() + spans.len());
    for span in spans.iter().filter(|span| span.start < span.end) {
        lines.push_str(span.word(text));
        lines.push('\n');
    }
    lines
}
