//! A question for the page: one variant in its text, and them all in its script.

use serde::Serialize;

use super::answers::Answers;
use super::script::{Blocks, Script};
use crate::dice::Dice;
use crate::error::Result;
use crate::exercise::{Exercise, Level, Posed, Preferences};
use crate::render::html;
use crate::solver::Position;

const VARIANTS: usize = 8;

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

#[derive(Serialize)]
struct Widget<'a> {
    id: Option<&'a String>,
    times: u32,
    variants: Vec<Variant>,
}

#[derive(Serialize)]
struct Variant {
    form: Answers,
    hints: Vec<Blocks>,
    choices: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prompt: Option<Blocks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Blocks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scene: Option<Blocks>,
}

impl Asked {
    pub fn new(exercise: &Exercise, dice: &mut Dice, script: &mut Script) -> Result<Self> {
        let wanted = exercise.pool().map_or(1, |pool| pool.positions().count().min(VARIANTS));
        let mut variants: Vec<Posed> = Vec::new();
        while variants.len() < wanted {
            let avoid: Vec<Position> = variants.iter().filter_map(|posed| posed.position.clone()).collect();
            variants.push(exercise.pose(&Preferences { avoid: &avoid, ..Preferences::default() }, dice)?);
        }
        let data =
            variants.iter().enumerate().map(|(index, posed)| variant(posed, index == 0, script)).collect();
        let id = exercise.kind.is_counted.then_some(&exercise.id).filter(|id| !id.is_empty());
        let widget = script.add(&Widget { id, times: exercise.times, variants: data });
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

fn variant(posed: &Posed, is_on_page: bool, script: &mut Script) -> Variant {
    let hints = posed.hints().iter().map(|hint| script.doc(hint)).collect();
    let form = Answers::new(posed, script);
    let is_drawn = matches!(form, Answers::Move { frame: Some(_), .. });
    Variant {
        form,
        hints,
        choices: posed.question.choices(),
        prompt: (!is_on_page).then(|| script.doc(&posed.prompt())),
        solution: (!is_on_page).then(|| script.doc(&posed.solution())),
        scene: (!is_on_page && !is_drawn).then(|| script.doc(&posed.scene())),
    }
}
