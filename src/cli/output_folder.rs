//! Writes a book or a pack into a folder without harming what else is there.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path};

use super::failure::{Failure, Outcome};
use super::{course_files, input};
use crate::doc::words::join;
use crate::publish::{File, Templates};

const LARGEST_TEMPLATE: usize = 10 << 20;

/// `kind` is `book` or `handout`.
pub(super) fn templates(kind: &str, folder: Option<&Path>) -> Outcome<Templates> {
    let paths = folder
        .map(|folder| {
            course_files::files_in(folder, |name| !name.starts_with(['.', '#']) && !name.ends_with('~'))
        })
        .transpose()?;
    let read = |(name, path): (String, std::path::PathBuf)| match input::read_file(&path, LARGEST_TEMPLATE)
        .map_err(Failure::file("read", &path))?
    {
        bytes if bytes.len() > LARGEST_TEMPLATE => {
            Err(Failure::Other(format!("{} is past the limit of 10 MB for a template.", path.display())))
        }
        bytes => Ok((name, bytes)),
    };
    Templates::new(kind, paths.into_iter().flatten().map(read).collect::<Outcome<_>>()?)
        .map_err(Failure::other)
}

/// Replaces what an earlier run of the same `kind` wrote, which a hidden list in the folder records.
///
/// Every file is written in full before any is moved into place, so a full disk leaves the old ones whole.
pub(super) fn write(folder: &Path, kind: &str, files: &[File]) -> Outcome {
    let list = folder.join(format!(".nimtutor-{kind}"));
    let listed = fs::read_to_string(&list).unwrap_or_default();
    let is_inside = |path: &&str| {
        !path.is_empty() && Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
    };
    let earlier: BTreeSet<&str> = listed.lines().filter(is_inside).collect();
    let current: BTreeSet<&str> = files.iter().map(|file| file.path.as_str()).collect();
    let mut changed = Vec::new();
    for file in files {
        let path = folder.join(&file.path);
        match path.symlink_metadata() {
            Ok(_) if is_same(&path, file) => {}
            Ok(found) if found.is_dir() || !earlier.contains(file.path.as_str()) => {
                return Err(Failure::Other(format!(
                    "{} is in the way, and nimtutor did not write it. Nothing was changed. Move it, or choose another folder with --out.",
                    path.display()
                )));
            }
            _ => changed.push((file, path)),
        }
    }
    let parents: BTreeSet<&Path> =
        changed.iter().filter_map(|(_, path)| path.parent()).chain([folder]).collect();
    for parent in parents {
        fs::create_dir_all(parent).map_err(Failure::file("create", parent))?;
    }
    let staging = tempfile::Builder::new()
        .prefix(".nimtutor-")
        .tempdir_in(folder)
        .map_err(Failure::file("write in", folder))?;
    let staged = |index: usize| staging.path().join(index.to_string());
    for (index, (file, path)) in changed.iter().enumerate() {
        save(&staged(index), file).map_err(Failure::file("write", path))?;
    }
    let record = |paths: &BTreeSet<&str>| {
        let draft = staged(changed.len());
        fs::write(&draft, join(paths, "\n") + "\n")
            .and_then(|()| fs::rename(draft, &list))
            .map_err(Failure::file("write", &list))
    };
    // Listed first, so that a run that is killed part-way leaves nothing that the next would not own.
    record(&(&earlier | &current))?;
    for (index, (_, path)) in changed.iter().enumerate() {
        fs::rename(staged(index), path).map_err(Failure::file("replace", path))?;
    }
    let root = fs::canonicalize(folder).map_err(Failure::file("find", folder))?;
    // On some systems a page whose id changed only in case is still the same file.
    let is_stale = |path: &&&str| current.iter().all(|kept| !kept.eq_ignore_ascii_case(path));
    for stale in
        earlier.iter().filter(|path| !current.contains(*path)).filter(is_stale).map(|path| folder.join(path))
    {
        if fs::canonicalize(&stale).is_ok_and(|full| full.starts_with(&root) && full.is_file()) {
            fs::remove_file(&stale).map_err(Failure::file("remove", &stale))?;
        }
    }
    if earlier.is_subset(&current) { Ok(()) } else { record(&current) }
}

fn save(path: &Path, file: &File) -> io::Result<()> {
    let mut out = fs::File::create(path)?;
    file.pieces.iter().try_for_each(|piece| out.write_all(piece))
}

fn is_same(path: &Path, file: &File) -> bool {
    let [bytes] = file.pieces.as_slice() else { return false };
    path.is_file() && input::read_file(path, bytes.len()).is_ok_and(|old| old == **bytes)
}
