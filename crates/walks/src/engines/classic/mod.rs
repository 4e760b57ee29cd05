//! The 3×3 engine, which runs on the arrays of `ninedots-tables`.

mod count;
mod list;

pub(crate) use count::Classic;
