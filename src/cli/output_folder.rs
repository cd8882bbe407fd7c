//! Writes a book or a pack into a folder without harming what else is there.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;

use super::failure::{Failure, Outcome};
use super::input;
use crate::doc::words::join;
use crate::publish::File;

pub(super) fn write(folder: &Path, kind: &str, files: &[File]) -> Outcome {
    let mut draft = Draft::begin(folder, kind)?;
    draft.add(files)?;
    draft.commit()
}

/// Files that are to replace what an earlier run of the same kind wrote, which a hidden list in the folder records.
///
/// Every file is written in full before any is moved into place, so a full disk leaves the old ones whole.
pub(super) struct Draft<'a> {
    folder: &'a Path,
    list: PathBuf,
    earlier: BTreeSet<String>,
    current: BTreeSet<String>,
    /// Where each file in `staging` is to go. They are named by their index here.
    changed: Vec<PathBuf>,
    staging: TempDir,
    /// After `staging`, since fields are dropped in order.
    _made: NewFolders<'a>,
}

/// Folders that did not exist, deepest first. Any that is still empty is removed when this is dropped.
struct NewFolders<'a>(Vec<&'a Path>);

impl Drop for NewFolders<'_> {
    fn drop(&mut self) {
        let _ = self.0.iter().try_for_each(fs::remove_dir);
    }
}

impl<'a> Draft<'a> {
    pub fn begin(folder: &'a Path, kind: &str) -> Outcome<Self> {
        let list = folder.join(format!(".nimtutor-{kind}"));
        let listed = fs::read_to_string(&list).unwrap_or_default();
        let is_inside = |path: &&str| {
            !path.is_empty() && Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
        };
        let earlier = listed.lines().filter(is_inside).map(str::to_owned).collect();
        let is_absent = |path: &&Path| path.symlink_metadata().is_err();
        let _made = NewFolders(folder.ancestors().take_while(is_absent).collect());
        fs::create_dir_all(folder).map_err(Failure::file("create", folder))?;
        let staging = tempfile::Builder::new()
            .prefix(".nimtutor-")
            .tempdir_in(folder)
            .map_err(Failure::file("write in", folder))?;
        Ok(Self { folder, list, earlier, current: BTreeSet::new(), changed: Vec::new(), staging, _made })
    }

    pub fn add(&mut self, files: &[File]) -> Outcome {
        for file in files {
            let path = self.folder.join(&file.path);
            match path.symlink_metadata() {
                Ok(_) if is_same(&path, file) => {}
                Ok(found) if found.is_dir() || !self.earlier.contains(&file.path) => {
                    return Err(Failure::Other(format!(
                        "{} is in the way, and nimtutor did not write it. Nothing was changed. Move it, or choose another folder with --out.",
                        path.display()
                    )));
                }
                _ => {
                    save(&self.staged(self.changed.len()), file).map_err(Failure::file("write", &path))?;
                    self.changed.push(path);
                }
            }
            self.current.insert(file.path.clone());
        }
        Ok(())
    }

    pub fn commit(self) -> Outcome {
        for parent in self.changed.iter().filter_map(|path| path.parent()).collect::<BTreeSet<_>>() {
            fs::create_dir_all(parent).map_err(Failure::file("create", parent))?;
        }
        // Listed first, so that a run that is killed part-way leaves nothing that the next would not own.
        self.record(self.earlier.union(&self.current))?;
        for (index, path) in self.changed.iter().enumerate() {
            fs::rename(self.staged(index), path).map_err(Failure::file("replace", path))?;
        }
        if self.earlier.is_subset(&self.current) {
            return Ok(());
        }
        self.remove_stale()?;
        self.record(self.current.iter())
    }

    fn staged(&self, index: usize) -> PathBuf {
        self.staging.path().join(index.to_string())
    }

    fn record<'b>(&self, paths: impl Iterator<Item = &'b String>) -> Outcome {
        let staged = self.staged(self.changed.len());
        fs::write(&staged, join(paths, "\n") + "\n")
            .and_then(|()| fs::rename(staged, &self.list))
            .map_err(Failure::file("write", &self.list))
    }

    fn remove_stale(&self) -> Outcome {
        let root = fs::canonicalize(self.folder).map_err(Failure::file("find", self.folder))?;
        // On some systems a page whose id changed only in case is still the same file.
        let is_stale = |path: &&String| self.current.iter().all(|kept| !kept.eq_ignore_ascii_case(path));
        for stale in
            self.earlier.difference(&self.current).filter(is_stale).map(|path| self.folder.join(path))
        {
            if fs::canonicalize(&stale).is_ok_and(|full| full.starts_with(&root) && full.is_file()) {
                fs::remove_file(&stale).map_err(Failure::file("remove", &stale))?;
            }
        }
        Ok(())
    }
}

fn save(path: &Path, file: &File) -> io::Result<()> {
    let mut out = fs::File::create(path)?;
    file.pieces.iter().try_for_each(|piece| out.write_all(piece))
}

fn is_same(path: &Path, file: &File) -> bool {
    let [bytes] = file.pieces.as_slice() else { return false };
    path.is_file() && input::read_file(path, bytes.len()).is_ok_and(|old| old == **bytes)
}
