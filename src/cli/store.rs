//! Progress on disk: a file for each learner, changed under a lock and replaced in one step.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use unicode_normalization::UnicodeNormalization;

use super::console::warn;
use super::failure::{CliResult, Failure, reason};
use super::{disk, input};
use crate::dice::fingerprint;
use crate::doc::one_line;
use crate::doc::words::slug;
use crate::session::progress::{Change, FORMAT, Progress, Record};

const LARGEST_FILE: usize = 64 << 20;

pub(super) struct Store {
    /// `None` where the system names no data folder.
    path: Option<PathBuf>,
    learner: Option<String>,
    course: String,
    /// Changes that could not be written yet. They are tried again with each new one.
    unsaved: Vec<Change>,
    has_warned: bool,
}

enum Found {
    Record(Record),
    Nothing,
    Damaged,
    Newer,
}

fn home() -> Option<PathBuf> {
    let given = std::env::var_os("NIMTUTOR_HOME")
        .filter(|home| !home.is_empty())
        .map(PathBuf::from);
    given.or_else(|| {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir()
                .join("nimtutor"),
        )
    })
}

fn read(path: &Path) -> io::Result<Found> {
    let bytes = match input::read_file(path, LARGEST_FILE) {
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            return Ok(Found::Nothing);
        }
        bytes => bytes?,
    };
    #[derive(serde::Deserialize)]
    struct Version {
        format: u64,
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    Ok(match serde_json::from_slice(bytes) {
        Ok(Version { format }) if format > FORMAT => Found::Newer,
        _ => serde_json::from_slice(bytes).map_or(Found::Damaged, Found::Record),
    })
}

impl Store {
    /// Names that differ only in letter case, spacing or how an accent is encoded are one learner.
    /// No name reaches the file system as typed.
    pub fn open(learner: Option<&str>, course: &str) -> CliResult<Self> {
        let learner = learner.map(|name| one_line(name).nfc().collect::<String>());
        let file = match &learner {
            None => "progress.json".to_owned(),
            Some(name) if name.is_empty() => {
                return Err(Failure::Usage(
                    "The name after --learner is empty.".to_owned(),
                ));
            }
            Some(name) => {
                let readable: String = slug(name).chars().filter(char::is_ascii).take(24).collect();
                format!(
                    "progress-{readable}-{:016x}.json",
                    fingerprint(&name.to_lowercase())
                )
            }
        };
        Ok(Self {
            path: home().map(|home| home.join(file)),
            learner,
            course: course.to_owned(),
            unsaved: Vec::new(),
            has_warned: false,
        })
    }

    /// What is stored for this course. Trouble is a warning, and the learner starts afresh.
    pub fn progress(&mut self) -> Progress {
        let Some(path) = self.path.clone() else {
            return Progress::default();
        };
        match read(&path) {
            Ok(Found::Record(mut record)) => {
                return record.courses.remove(&self.course).unwrap_or_default();
            }
            Ok(Found::Nothing) => {}
            Ok(Found::Damaged | Found::Newer) => self.save_or_warn(),
            Err(error) => self.warn_once(&format!(
                "Could not read {}: {}.",
                path.display(),
                reason(&error)
            )),
        }
        Progress::default()
    }

    pub fn keep(&mut self, changes: Vec<Change>) {
        if !changes.is_empty() {
            self.unsaved.extend(changes);
            self.save_or_warn();
        }
    }

    pub fn has_file(&self) -> bool {
        self.path.as_ref().is_some_and(|path| path.exists())
    }

    pub fn forget(&mut self, lesson: Option<String>) -> CliResult {
        self.unsaved.push(Change::Forget(lesson));
        self.save().map_err(Failure::Other)
    }

    fn save_or_warn(&mut self) {
        if let Err(why) = self.save() {
            self.warn_once(&why);
        }
    }

    fn warn_once(&mut self, why: &str) {
        if !std::mem::replace(&mut self.has_warned, true) {
            warn(&format!(
                "{why} You can go on, but progress is not being saved."
            ));
        }
    }

    fn save(&mut self) -> Result<(), String> {
        let path = self
            .path
            .as_deref()
            .ok_or("There is no data folder. Set NIMTUTOR_HOME to one.")?;
        let failed =
            |error: io::Error| format!("Could not write {}: {}.", path.display(), reason(&error));
        let _lock = lock(path).map_err(failed)?;
        let fresh = || Record {
            format: FORMAT,
            learner: self.learner.clone(),
            courses: Default::default(),
        };
        let mut record = match read(path).map_err(failed)? {
            Found::Record(record) => record,
            Found::Nothing => fresh(),
            Found::Damaged => set_aside(path).map(|()| fresh()).map_err(failed)?,
            Found::Newer => {
                return Err(format!(
                    "{} is from a newer nimtutor, so it is left untouched.",
                    path.display()
                ));
            }
        };
        let progress = record.courses.entry(self.course.clone()).or_default();
        self.unsaved
            .iter()
            .for_each(|change| progress.apply(change));
        replace(path, &record).map_err(failed)?;
        self.unsaved.clear();
        Ok(())
    }
}

/// The lock is on a file of its own, since the progress file is replaced. The system frees it on any exit.
fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    disk::open_lock(&path.with_extension("lock")).inspect(disk::lock)
}

fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    disk::rename(path, &aside)?;
    warn(&format!(
        "The progress file was damaged. It has been set aside as {}.",
        aside.display()
    ));
    Ok(())
}

/// The draft has one name, which the lock guards, so that a kill leaves no litter to pile up.
fn replace(path: &Path, record: &Record) -> io::Result<()> {
    let draft = path.with_extension("draft");
    let mut file = File::create(&draft).or_else(|error| {
        fs::remove_file(&draft).map_err(|_| error)?;
        File::create(&draft)
    })?;
    file.write_all(&serde_json::to_vec_pretty(record)?)?;
    disk::flush(&file)?;
    drop(file);
    disk::rename(&draft, path)
}

/// Everyone's progress on a course, in order of name. `None` is whoever gave no name.
pub(super) fn everyone(course: &str) -> Vec<(Option<String>, Progress)> {
    let entries = home()
        .and_then(|home| fs::read_dir(home).ok())
        .into_iter()
        .flatten()
        .flatten();
    let is_progress = |name: &str| name.starts_with("progress") && name.ends_with(".json");
    let mut learners = Vec::new();
    for path in entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_progress))
        .map(|entry| entry.path())
    {
        match read(&path) {
            Ok(Found::Record(mut record)) => learners.extend(
                record
                    .courses
                    .remove(course)
                    .filter(|progress| !progress.lessons.is_empty())
                    .map(|progress| (record.learner, progress)),
            ),
            _ => warn(&format!(
                "{} is left out: it is unreadable, damaged, or from a newer nimtutor.",
                path.display()
            )),
        }
    }
    learners.sort_by_key(|(name, _)| name.as_ref().map(|name| name.to_lowercase()));
    learners
}
