//! Every answer to a question that can be tapped, with the grader's verdict on it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::board::{self, Gestures};
use super::script::{Graded, Script};
use crate::doc::words::{capital, join};
use crate::exercise::{Answer, Form, Grade, Posed, Verdict};
use crate::games::Move;
use crate::solver::Position;

const MOST_MOVES: usize = 120;
/// A set this small has every subset graded.
const MOST_ITEMS_IN_FULL: usize = 6;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Answers {
    Options {
        options: Vec<(String, Graded)>,
    },
    Move {
        frame: Option<serde_json::Value>,
        view: Vec<u64>,
        moves: Vec<(String, Gestures, Graded)>,
        none: Graded,
        found: Vec<Graded>,
    },
    /// A set is looked up whole if it was graded whole. Otherwise its first stray item speaks, or else `missing`.
    Set {
        items: Vec<(String, Option<Graded>)>,
        exact: BTreeMap<String, Graded>,
        missing: Graded,
    },
    Reading,
}

impl Answers {
    pub fn new(posed: &Posed, script: &mut Script) -> Self {
        let question = &posed.question;
        let mut options = |options: Vec<(String, Verdict)>| Self::Options {
            options: options.into_iter().map(|(label, verdict)| (label, script.verdict(&verdict))).collect(),
        };
        let typed = |mut texts: Vec<String>| {
            texts.retain(|text| question.grade_text(text).grade == Grade::Wrong);
            texts.push(question.key());
            texts.sort_by_key(|text| (text.len(), text.clone()));
            texts.into_iter().map(|text| (capital(&text), question.grade_text(&text))).collect()
        };
        match question.form() {
            Form::Options(labelled) => options(
                labelled.into_iter().map(|(label, answer)| (label, question.grade(&answer, &[]))).collect(),
            ),
            Form::Rule => options(typed((2..8).map(|step| format!("multiples of {step}")).collect())),
            Form::Number | Form::Groups => options(typed((0..16).map(|number| number.to_string()).collect())),
            Form::Move => moves(posed, false, script),
            Form::EveryMove => moves(posed, true, script),
            Form::Set(items) => set(
                posed,
                &items
                    .iter()
                    .map(|item| (item.to_string(), posed.exercise.game.loses(item)))
                    .collect::<Vec<_>>(),
                script,
            ),
            Form::Essay => Self::Reading,
        }
    }
}

fn moves(posed: &Posed, wants_all: bool, script: &mut Script) -> Answers {
    let (game, question) = (&posed.exercise.game, &posed.question);
    let Some(at) = posed.position.as_ref().filter(|at| game.moves(at).nth(MOST_MOVES).is_none()) else {
        return Answers::Reading;
    };
    let frame =
        (!posed.exercise.authored.disguised).then(|| board::frame(&game.board(at, at), script)).flatten();
    let graded = |next: Position| {
        let words = game.describe(at, &next);
        let gestures = if frame.is_some() { game.gestures(at, &next, at) } else { Vec::new() };
        let verdict = script.verdict(&question.grade(&Answer::Moves(vec![Move::To(next)]), &[]));
        (words, Gestures(gestures), verdict)
    };
    let moves = game.moves(at).map(graded).collect();
    let winning: Vec<String> =
        game.winning_moves(at).filter(|_| wants_all).map(|next| game.describe(at, &next)).collect();
    let found = (1..=winning.len())
        .map(|many| script.verdict(&question.grade_text(&winning[..many].join(";"))))
        .collect();
    let none = script.verdict(&question.grade_text("none"));
    Answers::Move { frame, view: game.view(at, at), moves, none, found }
}

fn set(posed: &Posed, items: &[(String, bool)], script: &mut Script) -> Answers {
    let grade = |picked: &[usize]| match picked {
        [] => posed.question.grade_text("none"),
        _ => posed.question.grade_text(&join(picked.iter().map(|&index| &items[index].0), ", ")),
    };
    let all = || 0..items.len();
    let key: Vec<usize> = all().filter(|&index| items[index].1).collect();
    let mut whole = vec![Vec::new(), key.clone()];
    if items.len() <= MOST_ITEMS_IN_FULL {
        whole = (0..1_usize << items.len())
            .map(|bits| all().filter(|index| bits >> index & 1 == 1).collect())
            .collect();
    }
    for (_, answer) in posed.question.mistaken_answers() {
        let Answer::Positions(answer) = answer else { continue };
        whole.push(
            all().filter(|&index| answer.iter().any(|item| item.to_string() == items[index].0)).collect(),
        );
    }
    let exact = whole.iter().map(|picked| (join(picked, " "), script.verdict(&grade(picked)))).collect();
    // A diagnosis belongs to one whole set, so it is dropped from a verdict that stands for many.
    let mut undiagnosed = |picked: &[usize]| {
        let mut verdict: Verdict = grade(picked);
        verdict.reply.blocks.truncate(1);
        script.verdict(&verdict)
    };
    let listed = all()
        .map(|index| (items[index].0.clone(), (!items[index].1).then(|| undiagnosed(&[index]))))
        .collect();
    Answers::Set { items: listed, exact, missing: undiagnosed(&key[..key.len().min(1)]) }
}
