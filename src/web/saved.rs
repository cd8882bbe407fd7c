//! Progress as a browser stores it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::exercise::Outline;
use crate::session::progress::{Change, Event, Mark, Progress};

const FORMAT: u64 = 2;

#[derive(Deserialize)]
struct Version {
    format: u64,
}

#[derive(Deserialize, Serialize)]
struct Saved {
    format: u64,
    progress: Progress,
}

/// Each mark is named `lesson/question`.
#[derive(Deserialize)]
struct Format1 {
    marks: BTreeMap<String, Mark>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Found {
    Whole,
    Damaged,
    Newer,
}

pub(super) fn read(text: Option<&str>, lessons: &[Outline]) -> (Progress, Found) {
    let Some(text) = text else {
        return (Progress::default(), Found::Whole);
    };
    let progress = match serde_json::from_str(text) {
        Ok(Version { format: 1 }) => from_format_1(text, lessons).map(|(progress, _)| progress),
        Ok(Version { format: FORMAT }) => serde_json::from_str::<Saved>(text)
            .ok()
            .map(|saved| saved.progress),
        Ok(Version { format }) if format > FORMAT => return (Progress::default(), Found::Newer),
        _ => None,
    };
    progress.map_or((Progress::default(), Found::Damaged), |progress| {
        (progress, Found::Whole)
    })
}

/// What text in format 1 would add to any other progress.
pub(super) fn changes_in(text: Option<&str>, lessons: &[Outline]) -> Vec<Change> {
    text.and_then(|text| from_format_1(text, lessons))
        .map(|(_, changes)| changes)
        .unwrap_or_default()
}

fn from_format_1(text: &str, lessons: &[Outline]) -> Option<(Progress, Vec<Change>)> {
    let ended = |(name, mark): (String, Mark)| {
        let (lesson, question) = name.split_once('/')?;
        Some(Change::Question {
            lesson: lesson.to_owned(),
            question: question.to_owned(),
            event: Event::Ended(mark),
        })
    };
    let mut changes: Vec<Change> = serde_json::from_str::<Format1>(text)
        .ok()?
        .marks
        .into_iter()
        .filter_map(ended)
        .collect();
    let mut progress = Progress::default();
    changes.iter().for_each(|change| progress.apply(change));
    for lesson in lessons {
        if progress.lessons.contains_key(&lesson.id) {
            let step = progress
                .first_open(lesson)
                .map(|question| question.id.clone());
            let reached = Change::Reached {
                lesson: lesson.id.clone(),
                step,
            };
            progress.apply(&reached);
            changes.push(reached);
        }
    }
    Some((progress, changes))
}

pub(super) fn write(progress: &Progress) -> String {
    serde_json::to_string(&Saved {
        format: FORMAT,
        progress: progress.clone(),
    })
    .unwrap_or_default()
}
