//! The commands that show and clear progress.

use std::io;

use serde_json::json;

use super::args::{Common, List};
use super::console::Console;
use super::failure::{CliResult, Failure};
use super::store::{self, Store};
use super::{course_files, input};
use crate::doc::words::join;
use crate::doc::{Doc, Table, Tone, without_controls};
use crate::lesson::Course;
use crate::session::progress::{Progress, Standing, Status};
use crate::tutor::overview;

const UNNAMED: &str = "(no name)";

type Learner = (Option<String>, Progress);

fn standings(course: &Course, progress: &Progress) -> Vec<Standing> {
    course
        .outlines()
        .iter()
        .map(|lesson| progress.standing(lesson))
        .collect()
}

pub(super) fn list(args: &List, common: &Common, console: &Console) -> CliResult {
    let course = course_files::load(common.lessons.as_deref())?;
    if !args.all_learners {
        let progress = Store::open(common.learner.as_deref(), &course.id)?.progress();
        return match (args.json, args.csv) {
            (true, _) => console.json(&standings(&course, &progress)),
            (_, true) => console.write(
                &csv(&course, &[(common.learner.clone(), progress)]).map_err(io::Error::from)?,
            ),
            _ => console.show(&overview(&course, &progress)),
        };
    }
    let learners = store::everyone(&course.id);
    let entry = |(name, progress): &Learner| json!({ "learner": name, "lessons": standings(&course, progress) });
    match (args.json, args.csv) {
        (true, _) => console.json(&learners.iter().map(entry).collect::<Vec<_>>()),
        (_, true) => console.write(&csv(&course, &learners).map_err(io::Error::from)?),
        _ if learners.is_empty() => console.line("Nobody has begun this course on this computer."),
        _ => console.show(&class_table(&course, &learners)),
    }
}

fn class_table(course: &Course, learners: &[Learner]) -> Doc {
    let row = |(name, progress): &Learner| {
        let standings = standings(course, progress);
        let sign = |standing: &Standing| match standing.status {
            Status::New => '.',
            Status::Started => '+',
            Status::Done => '#',
        };
        let total =
            |count: fn(&Standing) -> u64| standings.iter().map(count).sum::<u64>().to_string();
        let right = total(|standing| (standing.solved + standing.hinted) as u64);
        vec![
            name.as_deref().unwrap_or(UNNAMED).to_owned(),
            join(standings.iter().map(sign), ""),
            right,
            total(|standing| standing.wrong),
        ]
    };
    Doc::new()
        .table(Table::new(
            &["Learner", "Lessons", "Right", "Wrong"],
            learners.iter().map(row),
        ))
        .note(
            Tone::Aside,
            "One sign a lesson: # done, + started, . new. Add --csv for the details.",
        )
}

/// A spreadsheet would run a cell such as `=1+1`, and turn `1-2` into a date. An apostrophe keeps it text.
fn as_text(cell: &str) -> String {
    let cell = without_controls(cell);
    if cell.starts_with(char::is_alphabetic) {
        cell
    } else {
        format!("'{cell}")
    }
}

fn csv(course: &Course, learners: &[Learner]) -> csv::Result<Vec<u8>> {
    // Without the byte-order mark, Excel misreads accents.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record([
        "learner",
        "lesson",
        "status",
        "questions",
        "solved",
        "hinted",
        "revealed",
        "skipped",
        "wrong",
    ])?;
    for (name, progress) in learners {
        for Standing {
            id,
            status,
            questions,
            solved,
            hinted,
            revealed,
            skipped,
            wrong,
            ..
        } in standings(course, progress)
        {
            writer.serialize((
                name.as_deref().map(as_text),
                as_text(&id),
                status,
                questions,
                solved,
                hinted,
                revealed,
                skipped,
                wrong,
            ))?;
        }
    }
    writer
        .into_inner()
        .map_err(|error| error.into_error().into())
}

pub(super) fn reset(
    lesson: Option<&str>,
    is_confirmed: bool,
    common: &Common,
    console: &Console,
) -> CliResult {
    let course = course_files::load(common.lessons.as_deref())?;
    let lesson = lesson
        .map(|name| course.find(name))
        .transpose()?
        .map(|index| &course.lessons[index]);
    let mut store = Store::open(common.learner.as_deref(), &course.id)?;
    let whose = common
        .learner
        .as_ref()
        .map_or_else(|| "your".to_owned(), |name| format!("{name}'s"));
    let what = format!(
        "{whose} progress in \"{}\"",
        lesson.map_or(&course.title, |lesson| &lesson.title)
    );
    if !store.has_file() {
        let whom = common
            .learner
            .as_ref()
            .map(|name| format!(" for {name}"))
            .unwrap_or_default();
        return console.line(&format!(
            "No progress is stored{whom}, so there is nothing to forget."
        ));
    }
    if !is_confirmed {
        console.write(without_controls(&format!("Forget {what}? Type yes or no: ")).as_bytes())?;
        match input::read_line(&mut io::stdin().lock())?
            .map(|line| line.trim().to_lowercase())
            .as_deref()
        {
            Some("y" | "yes") => {}
            Some(_) => return console.line("Nothing was forgotten."),
            None => {
                return Err(Failure::Usage(
                    "There was no answer, so nothing was forgotten. In a script, add --yes."
                        .to_owned(),
                ));
            }
        }
    }
    store.forget(lesson.map(|lesson| lesson.id.clone()))?;
    console.line(&format!("Forgot {what}."))
}
