//! A course made on the spot for any game, for `explore` and for the discovery sheet.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::sheet::Sheet;
use super::{Course, Entry, Lesson, Step};
use crate::doc::Doc;
use crate::error::Result;
use crate::exercise::investigation::{self, Stage};
use crate::exercise::{Authored, Exercise, Level, Source};
use crate::games::{Game, Method};

const TITLE: &str = "Can you find the way to win?";
const NOTES: [(&str, &str); 2] = [
    (
        "aims",
        "Pupils find the losing positions of a new game by working backwards, then look for a rule and a reason.",
    ),
    (
        "mistakes",
        "Assuming that the first player always wins, carrying over the rule of another game, and trusting a pattern too soon.",
    ),
];

const WORKING_BACK: &str = "A position is **winning** (W) if the player to move can be sure of winning, and \
    **losing** (L) if not. Work back from the end of the game: a position wins if some move leaves a losing one.";
const TIP: &str = "List what each move would leave. Is any of those a losing position?";
const WHY: &str = "Choose a position that loses for the player to move. Explain why no move can save them.";
const MODEL_ANSWER: &str = "Every move from it leaves a winning position: the other player can answer each one, and leave a losing position again.";

/// The investigation on two sides: finding the pattern, and then using it.
fn sheet(game: &Game, steps: &[Step]) -> Sheet {
    let words = |text: &str| Doc::new().say(text);
    let exercises = || steps.iter().filter_map(Step::exercise);
    let games = steps.iter().filter(|step| matches!(step, Step::Play(_)));
    let whole = exercises().filter(|exercise| exercise.pool().is_none());
    let drawn = exercises().filter(|exercise| exercise.pool().is_some());
    let for_all = |entry: Entry| (Level::ALL.to_vec(), entry);
    let to_practise = |exercise: &Exercise| {
        let authored = Arc::new(Authored {
            hint: Some(words(TIP)),
            ..Authored::default()
        });
        let levels = Level::ALL.into_iter().filter(|&level| exercise.level != Level::Hard || level == Level::Hard);
        (levels.collect(), Entry::Ask(Exercise { authored, ..exercise.clone() }))
    };
    let example = drawn.clone().find_map(|exercise| {
        let smallest = exercise.pool()?.positions().find(|at| !game.loses(at))?;
        Some(Entry::Example(Exercise {
            source: Source::Fixed(smallest.clone()),
            method: Method::Search,
            times: 1,
            ..exercise.clone()
        }))
    });
    let why = investigation::exercise(game, "discuss", Method::Search, Source::Whole(None)).map(|exercise| {
        let authored = Arc::new(Authored {
            prompt: Some(words(WHY)),
            solution: words(MODEL_ANSWER),
            ..Authored::default()
        });
        Entry::Ask(Exercise { authored, ..exercise })
    });
    let finding = [Entry::Rules(game.clone())]
        .into_iter()
        .chain(games.cloned().map(Entry::from))
        .chain([Entry::Text(words(WORKING_BACK))])
        .chain(whole.cloned().map(Entry::Ask))
        .chain(example);
    finding.map(for_all).chain(drawn.map(to_practise)).chain(why.map(for_all)).collect()
}

impl Course {
    pub(crate) fn discovering(game: &Game) -> Result<Self> {
        let step = |stage| match stage {
            Stage::Say(doc) => Step::Say(doc),
            Stage::Ask(exercise) => Step::Ask(exercise),
            Stage::Play(play) => Step::Play(play),
        };
        let steps: Vec<Step> = investigation::stages(game)?.into_iter().map(step).collect();
        let lesson = Lesson {
            id: "discovery".to_owned(),
            title: TITLE.to_owned(),
            summary: Doc::new(),
            minutes: None,
            game: game.clone(),
            teacher: NOTES
                .map(|(heading, words)| (heading, Doc::new().say(words)))
                .to_vec(),
            method: Method::BEST,
            sheet: Some(sheet(game, &steps)),
            steps,
        };
        Ok(Self {
            id: "discovery".to_owned(),
            title: game.title(),
            author: None,
            language: "en".to_owned(),
            summary: Doc::new(),
            glossary: Vec::new(),
            lessons: vec![lesson],
            images: BTreeMap::new(),
            sources: Vec::new(),
        })
    }
}
