//! Reads a teacher's folder of templates.

use std::path::{Path, PathBuf};

use super::failure::{CliResult, Failure};
use super::{course_files, input};
use crate::publish::Templates;

const LARGEST_TEMPLATE: usize = 10 << 20;

/// `kind` is `book` or `handout`.
pub(super) fn load(kind: &str, folder: Option<&Path>) -> CliResult<Templates> {
    let paths = folder
        .map(|folder| {
            course_files::files_in(folder, |name| {
                !name.starts_with(['.', '#']) && !name.ends_with('~')
            })
        })
        .transpose()?;
    let read = |(name, path): (String, PathBuf)| match input::read_file(&path, LARGEST_TEMPLATE)
        .map_err(Failure::file("read", &path))?
    {
        bytes if bytes.len() > LARGEST_TEMPLATE => Err(Failure::Other(format!(
            "{} is past the limit of 10 MB for a template.",
            path.display()
        ))),
        bytes => Ok((name, bytes)),
    };
    Templates::new(
        kind,
        paths
            .into_iter()
            .flatten()
            .map(read)
            .collect::<CliResult<_>>()?,
    )
    .map_err(Failure::other)
}
