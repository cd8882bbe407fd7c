//! The playground and the puzzle page, which are the same for every course.

use std::sync::{Arc, LazyLock};
use std::thread;

use serde::Serialize;
use serde_json::{Value, json};

use super::chapter::Part;
use super::help::Help;
use super::playout::Played;
use super::question::Asked;
use super::script::Script;
use crate::dice::Dice;
use crate::doc::words::list;
use crate::error::Result;
use crate::exercise::kinds::KINDS;
use crate::exercise::opponent::Opponent;
use crate::exercise::{Authored, Exercise, Level, Source};
use crate::exercise::{First, Play};
use crate::games::Range;
use crate::games::{Game, Method, REGISTRY};

const IRREGULAR_TAKES: [&str; 4] = ["1,3,4", "1,4", "2,3", "1,2,6"];

/// One of the things that a page's two menus choose between.
#[derive(Serialize)]
pub(super) struct Choice {
    first: String,
    second: String,
    part: Part,
}

pub(super) struct Worked {
    pub choices: Vec<Choice>,
    pub data: Option<Vec<u8>>,
}

// Each is worked out once, by the first thread that wants it, and serves every rebuild under `--watch`.
pub(super) static PLAYGROUND: LazyLock<Result<Worked>> = LazyLock::new(|| work_out(playground));
pub(super) static PUZZLES: LazyLock<Result<Worked>> = LazyLock::new(|| work_out(puzzles));

fn work_out(choices: fn(&mut Script) -> Result<Vec<Choice>>) -> Result<Worked> {
    let mut script = Script::default();
    Ok(Worked { choices: choices(&mut script)?, data: script.finish() })
}

/// Starts on both pages in the background. They need no course, so this can come before it is read.
pub(crate) fn start_extras() {
    for page in [&PLAYGROUND, &PUZZLES] {
        // Without the thread, the build does this work itself.
        let _ = thread::Builder::new().spawn(move || LazyLock::force(page));
    }
}

/// An address, a heading and some text for each page.
pub(super) fn search_entries() -> [Value; 2] {
    let games = list(REGISTRY.iter().flat_map(|entry| entry.showcases).map(|showcase| showcase.title), "or");
    [
        json!(["playground.html", "Playground", format!("Play {games}.")]),
        json!([
            "puzzles.html",
            "Puzzle page",
            "Set the limit and the ending, guess which piles lose, and see the proof."
        ]),
    ]
}

fn playground(script: &mut Script) -> Result<Vec<Choice>> {
    let mut choices = Vec::new();
    for showcase in REGISTRY.iter().flat_map(|entry| entry.showcases) {
        let game: Game = showcase.game.parse()?;
        for (start, number) in showcase.starts.iter().zip(1..) {
            let start = game.position(start)?;
            let second = if game.needs_figure() { format!("Picture {number}") } else { start.to_string() };
            let play = Play {
                id: String::new(),
                game: game.clone(),
                start,
                method: Method::BEST,
                first: First::Learner,
                opponent: Opponent::Perfect,
            };
            let part = Part::Game { label: String::new(), game: Played::new(&play, Help::Idea, script) };
            choices.push(Choice { first: showcase.title.to_owned(), second, part });
        }
    }
    Ok(choices)
}

fn puzzles(script: &mut Script) -> Result<Vec<Choice>> {
    let limits = (1..=10).map(|most| (format!("Up to {most}"), format!("up to {most}")));
    let lists =
        IRREGULAR_TAKES.map(|takes| (format!("Only {}", list(takes.split(','), "or")), takes.to_owned()));
    let mut choices = Vec::new();
    for (first, takes) in limits.chain(lists) {
        for (ending, second) in [("", "wins"), ("misere", "loses")] {
            let game: Game = format!("{ending} take {takes}").parse()?;
            let upto = game.pattern().map_or(0, |pattern| 2 * pattern.period + 2).max(16);
            let mut puzzle = game.puzzle(Some(upto))?;
            // The question's own solution has just shown the strip.
            puzzle.figure.blocks.clear();
            let Some(kind) = KINDS.iter().find(|kind| kind.name == "losing-positions") else { continue };
            let exercise = Exercise {
                id: String::new(),
                kind,
                source: Source::Whole(Some(Range::read(&format!("1-{upto}"), &game)?)),
                game,
                method: Method::Search,
                level: Level::Core,
                times: 1,
                authored: Arc::new(Authored { solution: puzzle.explained(), ..Authored::default() }),
            };
            let mut question = Asked::new(&exercise, &mut Dice::new(0, &[]), script)?;
            question.rules = Some(exercise.game.summary());
            choices.push(Choice {
                first: first.clone(),
                second: second.to_owned(),
                part: Part::Question { label: String::new(), question },
            });
        }
    }
    Ok(choices)
}
