//! Where the workspace and its build are.

use std::{
    env,
    path::{Path, PathBuf},
};

/// The workspace's top folder.
pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// Where Cargo puts what it builds.
pub(crate) fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The release build of the command.
pub(crate) fn ninedots() -> PathBuf {
    target().join("release/ninedots")
}
