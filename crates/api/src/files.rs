//! Reports of files that a front end wrote. They have no text, since the files are the result.

use crate::{Report, field::Text};
use serde::Serialize;
use std::{fmt, path::Path};

/// The files of one job.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct FilesReport(Files);

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Files {
    Drawing { file: String, walks: Text<u64> },
    Manual { files: Vec<String> },
}

impl FilesReport {
    /// A picture or a film of this many walks.
    pub fn drawing(file: &Path, walks: u64) -> Self {
        Self(Files::Drawing { file: file.display().to_string(), walks: Text(walks) })
    }

    /// The pages of the manual.
    pub fn manual(pages: &[impl AsRef<Path>]) -> Self {
        let mut files: Vec<_> = pages.iter().map(|p| p.as_ref().display().to_string()).collect();
        files.sort();
        Self(Files::Manual { files })
    }
}

impl Report for FilesReport {}

impl fmt::Display for FilesReport {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}
