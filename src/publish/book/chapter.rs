//! A lesson as the parts of its page.

use serde::Serialize;

use super::help::Help;
use super::playout::Played;
use super::question::Asked;
use super::script::Script;

use crate::dice::Dice;
use crate::doc::{Block, Doc};
use crate::error::Result;
use crate::lesson::{Lesson, Step};
use crate::render::html;

#[derive(Serialize)]
pub(super) struct Chapter<'a> {
    pub about: About<'a>,
    parts: Vec<Part>,
    /// For search: an anchor, a heading, and the prose under it.
    #[serde(skip)]
    pub passages: Vec<(String, String, String)>,
}

#[derive(Serialize)]
pub(super) struct About<'a> {
    pub id: &'a str,
    number: usize,
    title: &'a str,
    summary: String,
    minutes: Option<u32>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Part {
    Heading {
        anchor: String,
        html: String,
    },
    Prose {
        html: String,
    },
    /// `label` numbers the questions and games together, for the solutions at the back of a printed book.
    Question {
        label: String,
        question: Asked,
    },
    Game {
        label: String,
        game: Played,
    },
}

impl<'a> Chapter<'a> {
    pub fn new(lesson: &'a Lesson, number: usize, seed: u64, script: &mut Script) -> Result<Self> {
        let about = About {
            id: &lesson.id,
            number,
            title: &lesson.title,
            summary: html::render(&lesson.summary),
            minutes: lesson.minutes,
        };
        let mut chapter = Self {
            about,
            parts: Vec::new(),
            passages: vec![(String::new(), lesson.title.clone(), lesson.summary.prose())],
        };
        let (mut anchors, mut tasks, mut questions) = (lesson.anchors().into_iter(), 0, 0);
        for (index, step) in lesson.steps.iter().enumerate() {
            tasks += usize::from(step.id().is_some());
            let label = format!("{number}.{tasks}");
            match step {
                Step::Say(doc) | Step::Show(doc) => chapter.add_prose(doc, &mut anchors),
                Step::Play(play) => chapter
                    .parts
                    .push(Part::Game { label, game: Played::new(play, Help::EachPosition, script) }),
                Step::Ask(exercise) => {
                    let mut question =
                        Asked::new(exercise, &mut Dice::new(seed, &[&lesson.id, &exercise.id]), script)?;
                    questions += usize::from(exercise.kind.is_counted);
                    question.number = exercise.kind.is_counted.then_some(questions);
                    question.rules = (exercise.needs_rules() && lesson.changes_game(index, &exercise.game))
                        .then(|| exercise.game.summary());
                    chapter.index(exercise.authored.prompt.as_ref().unwrap_or(&Doc::new()));
                    chapter.parts.push(Part::Question { label, question });
                }
            }
        }
        Ok(chapter)
    }

    fn add_prose(&mut self, doc: &Doc, anchors: &mut impl Iterator<Item = String>) {
        for block in &doc.blocks {
            if let Block::Heading(text) = block {
                let anchor = anchors.next().unwrap_or_default();
                self.passages.push((
                    format!("#{anchor}"),
                    format!("{}: {text}", self.about.title.trim_end_matches('?')),
                    String::new(),
                ));
                self.parts.push(Part::Heading { anchor, html: html::text(text) });
                continue;
            }
            self.index(&Doc::new().with(block.clone()));
            match self.parts.last_mut() {
                Some(Part::Prose { html: earlier }) => earlier.push_str(&html::block(block)),
                _ => self.parts.push(Part::Prose { html: html::block(block) }),
            }
        }
    }

    fn index(&mut self, doc: &Doc) {
        if let Some((_, _, text)) = self.passages.last_mut() {
            text.push(' ');
            text.push_str(&doc.prose());
        }
    }
}
