//! The commands that show progress: `list` for this computer, and `results` for files that were handed in.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::args::{Common, Format, List};
use super::console::{Console, quoted, warn};
use super::failure::{CliResult, Failure, reason};
use super::store::{self, Store};
use super::{course_files, input, shared_id};
use crate::doc::words::{join, quote};
use crate::doc::{Block, Doc, Table, Tone};
use crate::games::Game;
use crate::lesson::Course;
use crate::results::{self, Class, Pupil};
use crate::session::progress::{Standing, Status};
use crate::session::record::LARGEST_BROUGHT;
use crate::solver::Position;
use crate::tutor::overview;

const MOST_FILES: usize = 20_000;
const DEEPEST: usize = 6;

pub(super) fn list(args: &List, common: &Common, console: &Console) -> CliResult {
    let course = course_files::load(common.lessons.as_deref())?;
    let Format { json, csv } = args.format;
    let mut class = Class::new(&course);
    if args.all_learners {
        add_everyone(&mut class, &course);
    } else {
        shared_id::warn_or_claim(common.lessons.as_deref(), &course);
        let progress = Store::open(common.learner.as_deref(), &course)?.progress();
        if json {
            return console.json(&Vec::from_iter(
                course
                    .outlines()
                    .iter()
                    .map(|lesson| progress.standing(lesson)),
            ));
        } else if !csv {
            return console.show(&overview(&course, &progress));
        }
        class.add(common.learner.clone(), None, progress);
    }
    match (json, csv) {
        (true, _) => console.json(&class.json()),
        (_, true) => console.write(&class.csv(false).map_err(io::Error::from)?),
        _ if class.pupils().len() == 0 => {
            console.line("Nobody has begun this course on this computer.")
        }
        _ => console.show(&class_table(&class)),
    }
}

fn add_everyone(class: &mut Class, course: &Course) {
    let lessons = course.outlines();
    for record in store::records() {
        match record {
            Ok(mut record) => {
                let work = record.courses.remove(&course.key);
                if let Some(work) = work.filter(|work| work.has_begun_any(&lessons)) {
                    class.add(record.learner, None, work);
                }
            }
            Err(path) => warn(&format!(
                "{} is left out: it is unreadable, damaged, or from a newer nimtutor.",
                path.display()
            )),
        }
    }
}

fn class_table(class: &Class) -> Doc {
    let row = |pupil: &Pupil| {
        let standings = class.standings(pupil);
        let sign = |standing: &Standing| match standing.status {
            Status::New => '.',
            Status::Started => '+',
            Status::Done => '#',
        };
        let total =
            |count: fn(&Standing) -> u64| standings.iter().map(count).sum::<u64>().to_string();
        let right = total(|standing| (standing.solved + standing.hinted) as u64);
        vec![
            pupil.label(),
            join(standings.iter().map(sign), ""),
            right,
            total(|standing| standing.wrong),
        ]
    };
    Doc::new()
        .table(Table::new(
            &["Learner", "Lessons", "Right", "Wrong"],
            class.pupils().map(row),
        ))
        .note(
            Tone::Aside,
            "One sign a lesson: # done, + started, . new. Add --csv for the details.",
        )
}

/// Adds a file, or all that is under a folder but for hidden files and our own locks and notes.
fn gather(path: &Path, depth: usize, files: &mut Vec<PathBuf>) -> CliResult {
    if files.len() >= MOST_FILES {
        return Err(Failure::Usage("That is past the limit of 20,000 files. Name the folder that holds just the saved work.".to_owned()));
    }
    let Some(entries) = fs::read_dir(path).ok().filter(|_| depth < DEEPEST) else {
        files.push(path.to_owned());
        return Ok(());
    };
    let is_ours = |name: &str| {
        name.starts_with("progress") && name.ends_with(".lock")
            || name.starts_with("course-") && name.ends_with(shared_id::NOTE)
    };
    let is_wanted = |name: &str| !name.starts_with('.') && !is_ours(name);
    let wanted = entries
        .flatten()
        .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    let mut inside: Vec<PathBuf> = wanted.map(|entry| entry.path()).collect();
    inside.sort();
    inside
        .iter()
        .try_for_each(|inner| gather(inner, depth + 1, files))
}

fn play_command(game: &Game, at: &Position) -> Doc {
    let command = format!("nimtutor play {} --game {}", quoted(at), quoted(game));
    Doc::new().with(Block::Code(command))
}

pub(super) fn results(
    paths: &[PathBuf],
    format: Format,
    common: &Common,
    console: &Console,
) -> CliResult {
    let mut files = Vec::new();
    for path in paths {
        fs::metadata(path).map_err(Failure::file("read", path))?;
        gather(path, 0, &mut files)?;
    }
    let course = course_files::load(common.lessons.as_deref())?;
    let mut class = Class::new(&course);
    for path in files {
        let name = path.display().to_string();
        // A pipe would be waited on for ever.
        let added = match path
            .is_file()
            .then(|| input::read_file(&path, LARGEST_BROUGHT))
        {
            Some(Ok(bytes)) => class.add_file(&name, &bytes).map_err(|why| why.0),
            Some(Err(error)) => Err(format!("It could not be read: {}.", reason(&error))),
            None => Err("It is not a file, or a folder that can be looked into.".to_owned()),
        };
        if let Err(why) = added {
            warn(&format!("{name} is passed over. {why}"));
        }
    }
    match format {
        _ if class.pupils().len() == 0 => Err(Failure::Other(format!(
            "No file there has work on {}. For another course, add --lessons and its folder.",
            quote(&course.title)
        ))),
        Format { json: true, .. } => console.json(&class.json()),
        Format { csv: true, .. } => console.write(&class.csv(true).map_err(io::Error::from)?),
        _ => console.show(&results::report(&class, play_command)),
    }
}
