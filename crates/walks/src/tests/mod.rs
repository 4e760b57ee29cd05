//! Tests that need the crate's insides.

mod agreement;
mod oracle;
mod queries;
mod streamed;
