//! What the tutor can be asked about the course: its words, and what has been found out so far.

use super::wording::aside;
use super::{Mode, Tutor};
use crate::doc::{Block, Doc, Tone};
use crate::lesson::Step;
use crate::session::{Glossary, Place};

impl Tutor {
    pub(super) fn with_glossary<T>(&self, consult: impl FnOnce(Glossary) -> T) -> T {
        let tasks = self.steps_behind().iter().filter_map(Step::id).count();
        consult(Glossary {
            terms: &self.course.terms(),
            lessons: &self.course.outlines(),
            progress: &self.session.progress,
            place: (!matches!(self.mode, Mode::Practice(_))).then_some(Place {
                lesson: self.lesson,
                tasks,
            }),
        })
    }

    fn steps_behind(&self) -> &[Step] {
        let steps = &self.course.lessons[self.lesson].steps;
        &steps[..self.step.min(steps.len())]
    }

    /// The lesson's own recap would spoil it, so until its end there is the one before, and the claims since.
    pub(super) fn recap(&self) -> Doc {
        let lessons = &self.course.lessons;
        let is_finished = |index: &usize| self.session.progress.is_finished(&lessons[*index].id);
        let latest = match self.mode {
            Mode::Practice(_) => (0..lessons.len()).rfind(is_finished),
            _ => Some(self.lesson)
                .filter(is_finished)
                .or(self.lesson.checked_sub(1)),
        };
        let mut recap = latest.map_or_else(Doc::new, |index| {
            Doc::new()
                .heading(format!("From lesson {}", index + 1))
                .then(lessons[index].recap())
        });
        if latest != Some(self.lesson) && !matches!(self.mode, Mode::Practice(_)) {
            let said = self.steps_behind().iter().filter_map(|step| {
                if let Step::Say(doc) = step {
                    Some(doc)
                } else {
                    None
                }
            });
            let facts: Vec<Block> = said
                .flat_map(|doc| &doc.blocks)
                .filter(|block| matches!(block, Block::Note(Tone::Checked, _)))
                .cloned()
                .collect();
            recap = recap
                .heading("So far in this lesson")
                .say(lessons[self.lesson].game.summary())
                .then(Doc { blocks: facts });
        }
        if recap.is_empty() {
            aside("There is nothing to recap until you have finished a lesson.")
        } else {
            recap
        }
    }
}
