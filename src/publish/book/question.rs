//! A question for the page, with the grader's verdict on every answer that can be tapped.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::board;
use super::script::Script;
use crate::doc::words::{capital, join};
use crate::exercise::{Dice, Exercise, Form, Level, Posed, Verdict, Wish};
use crate::render::html;
use crate::solver::{Position, Result};

const VARIANTS: usize = 8;
const MOST_MOVES: usize = 120;
/// A set this small has every subset graded.
const MOST_ITEMS_IN_FULL: usize = 6;

/// The first variant, which can be read with scripts off.
#[derive(Serialize)]
pub(super) struct Asked {
    /// Its place among the lesson's counted questions.
    pub number: Option<usize>,
    challenge: bool,
    /// The rules, where the reader needs reminding.
    pub rules: Option<String>,
    prompt: String,
    scene: String,
    options: String,
    solution: String,
    widget: usize,
}

impl Asked {
    pub fn new(exercise: &Exercise, dice: &mut Dice, script: &mut Script) -> Result<Self> {
        let wanted = exercise.pool().map_or(1, |pool| pool.positions().count().min(VARIANTS));
        let mut variants: Vec<Posed> = Vec::new();
        while variants.len() < wanted {
            let avoid: Vec<Position> = variants.iter().filter_map(|posed| posed.position.clone()).collect();
            variants.push(exercise.pose(&Wish { avoid: &avoid, ..Wish::default() }, dice)?);
        }
        let data: Vec<Value> =
            variants.iter().enumerate().map(|(index, posed)| variant(posed, index == 0, script)).collect();
        let id = exercise.kind.is_counted.then_some(&exercise.id).filter(|id| !id.is_empty());
        let widget = script.add(&json!({ "id": id, "times": exercise.times, "variants": data }));
        let first = &variants[0];
        Ok(Self {
            number: None,
            challenge: exercise.level == Level::Hard,
            rules: None,
            prompt: html::render(&first.prompt()),
            scene: html::render(&first.scene()),
            options: html::render(&first.options()),
            solution: html::render(&first.solution()),
            widget,
        })
    }
}

fn variant(posed: &Posed, is_on_page: bool, script: &mut Script) -> Value {
    let hints: Vec<_> = posed.hints().iter().map(|hint| script.doc(hint)).collect();
    let mut data =
        json!({ "form": form(posed, script), "hints": hints, "choices": posed.question.choices() });
    if !is_on_page {
        data["prompt"] = script.doc(&posed.prompt()).into();
        data["solution"] = script.doc(&posed.solution()).into();
        if data["form"]["frame"].is_null() {
            data["scene"] = script.doc(&posed.scene()).into();
        }
    }
    data
}

fn form(posed: &Posed, script: &mut Script) -> Value {
    let mut options = |options: Vec<(String, String)>| {
        let graded = options
            .iter()
            .map(|(label, answer)| json!([label, script.verdict(&posed.question.grade(answer))]));
        json!({ "kind": "options", "options": graded.collect::<Vec<_>>() })
    };
    match posed.question.form() {
        Form::Options(labelled) => options(labelled),
        Form::Rule(rules) => options(rules.into_iter().map(|rule| (capital(&rule), rule)).collect()),
        Form::Number(numbers) => {
            options(numbers.iter().map(|number| (number.to_string(), number.to_string())).collect())
        }
        Form::Move => moves(posed, false, script),
        Form::EveryMove => moves(posed, true, script),
        Form::Set(items) => set(posed, &items, script),
        Form::Essay => json!({ "kind": "reading" }),
    }
}

fn moves(posed: &Posed, wants_all: bool, script: &mut Script) -> Value {
    let (game, question) = (&posed.exercise.game, &posed.question);
    let Some(at) = posed.position.as_ref().filter(|at| game.moves(at).nth(MOST_MOVES).is_none()) else {
        return json!({ "kind": "reading" });
    };
    let figure = game.rules.board(at, at);
    let frame = (!posed.exercise.authored.disguised).then(|| board::frame(&figure, script)).flatten();
    let graded = |next: Position| {
        let words = game.rules.describe(at, &next);
        let gestures = if frame.is_some() { game.rules.gestures(at, &next, at) } else { Vec::new() };
        json!([words, gestures, script.verdict(&question.grade(&words))])
    };
    let moves: Vec<Value> = game.moves(at).map(graded).collect();
    let winning: Vec<String> =
        game.winning_moves(at).filter(|_| wants_all).map(|next| game.rules.describe(at, &next)).collect();
    let found: Vec<Value> = (1..=winning.len())
        .map(|many| script.verdict(&question.grade(&winning[..many].join("\n"))))
        .collect();
    let none = script.verdict(&question.grade("none"));
    json!({ "kind": "move", "frame": frame, "view": board::view(&figure), "moves": moves, "none": none, "found": found })
}

/// A set is looked up whole if it was graded whole. Otherwise its first stray item speaks, or else `missing`.
fn set(posed: &Posed, items: &[(String, bool)], script: &mut Script) -> Value {
    let grade = |picked: &[usize]| match picked {
        [] => posed.question.grade("none"),
        _ => posed.question.grade(&join(picked.iter().map(|&index| &items[index].0), ", ")),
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
        whole.push(all().filter(|&index| answer.split(", ").any(|item| item == items[index].0)).collect());
    }
    let exact: Map<String, Value> =
        whole.iter().map(|picked| (join(picked, " "), script.verdict(&grade(picked)))).collect();
    // A diagnosis belongs to one whole set, so it is dropped from a verdict that stands for many.
    let mut undiagnosed = |picked: &[usize]| {
        let mut verdict: Verdict = grade(picked);
        verdict.reply.blocks.truncate(1);
        script.verdict(&verdict)
    };
    let listed: Vec<Value> = all()
        .map(|index| json!([items[index].0, (!items[index].1).then(|| undiagnosed(&[index]))]))
        .collect();
    json!({ "kind": "set", "items": listed, "exact": exact, "missing": undiagnosed(&key[..key.len().min(1)]) })
}
