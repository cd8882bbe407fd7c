//! Some of a course's lessons, as a course of their own.

use std::sync::Arc;

use super::{Course, Step};
use crate::doc::{Doc, Span};

impl Course {
    /// Links to the lessons that are left out become plain words.
    pub(crate) fn only(mut self, kept: &[usize]) -> Self {
        let mut indices = 0..;
        let left_out: Vec<String> = self
            .lessons
            .extract_if(.., |_| {
                indices.next().is_some_and(|index| !kept.contains(&index))
            })
            .map(|lesson| format!("{}.html", lesson.id))
            .collect();
        let unlink = |span: &mut Span| {
            span.link.take_if(|link| {
                left_out
                    .iter()
                    .any(|page| link.split('#').next() == Some(page))
            });
        };
        let mut docs: Vec<&mut Doc> = vec![&mut self.summary];
        docs.extend(self.glossary.iter_mut().map(|(_, meaning)| meaning));
        for lesson in &mut self.lessons {
            docs.push(&mut lesson.summary);
            for step in &mut lesson.steps {
                match step {
                    Step::Say(doc) | Step::Show(doc) => docs.push(doc),
                    Step::Ask(exercise) => {
                        let authored = Arc::make_mut(&mut exercise.authored);
                        docs.extend(
                            authored
                                .prompt
                                .iter_mut()
                                .chain(&mut authored.hint)
                                .chain(&mut authored.replies),
                        );
                        docs.push(&mut authored.solution);
                    }
                    Step::Play(_) => {}
                }
            }
        }
        docs.into_iter().for_each(|doc| doc.for_each_span(&unlink));
        self
    }
}
