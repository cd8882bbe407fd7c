//! What a learner has done, as it is stored, and the changes that a sitting makes to it.
//!
//! Changes are replayed onto whatever is on disk, so two terminals keep each other's work.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::exercise::{Listing, Outline};

pub(crate) const FORMAT: u64 = 1;

/// One learner's file.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Record {
    pub format: u64,
    pub learner: Option<String>,
    pub courses: BTreeMap<String, Progress>,
}

/// One learner's work on one course. Entries for lessons and questions that have gone are kept, and ignored.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The lesson last worked on.
    pub current: Option<String>,
    /// How many answers have been given. It orders them without a clock.
    pub answers: u64,
    pub lessons: BTreeMap<String, LessonProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct LessonProgress {
    /// The id of the step that is waiting.
    pub place: Option<String>,
    /// Whether the end was ever reached.
    pub finished: bool,
    pub questions: BTreeMap<String, QuestionProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct QuestionProgress {
    pub best: Option<Mark>,
    pub wrong: u32,
    /// Unaided answers since the last that was not.
    pub streak: u32,
    /// The value of `Progress::answers` when it was last answered.
    pub seen: u64,
    /// An attempt that was left unfinished.
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Attempt {
    /// How many of the question's `times` are done.
    pub rounds: u32,
    /// Whether there has been a hint or a wrong try.
    pub helped: bool,
}

/// How a question ended, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    Skipped,
    Revealed,
    Hinted,
    Solved,
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    /// The learner has come to this step, or with `None` to the end of the lesson.
    Reached {
        lesson: String,
        step: Option<String>,
    },
    Question {
        lesson: String,
        question: String,
        event: Event,
    },
    /// Forget one lesson, or all.
    Forget(Option<String>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Wrong,
    Attempt(Attempt),
    Ended(Mark),
    /// Ended in practice, where one position is less than a lesson asks, so no mark is earned.
    Practised(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    New,
    Started,
    Done,
}

/// A lesson's line in `list`.
#[derive(Serialize)]
pub(crate) struct Standing {
    pub id: String,
    pub title: String,
    pub status: Status,
    pub questions: usize,
    pub solved: usize,
    pub hinted: usize,
    pub revealed: usize,
    pub skipped: usize,
    pub wrong: u64,
    /// Required questions that are neither solved nor hinted.
    pub open: usize,
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Forget(None) => *self = Self::default(),
            Change::Forget(Some(lesson)) => {
                self.lessons.remove(lesson);
                self.current.take_if(|current| current == lesson);
            }
            Change::Reached { lesson, step } => {
                self.current = Some(lesson.clone());
                let lesson = self.lessons.entry(lesson.clone()).or_default();
                lesson.finished |= step.is_none();
                lesson.place.clone_from(step);
            }
            Change::Question {
                lesson,
                question,
                event,
            } => {
                self.answers = self.answers.saturating_add(1);
                let question = self
                    .lessons
                    .entry(lesson.clone())
                    .or_default()
                    .questions
                    .entry(question.clone())
                    .or_default();
                question.seen = self.answers;
                match *event {
                    Event::Wrong => {
                        (question.wrong, question.streak) = (question.wrong.saturating_add(1), 0)
                    }
                    Event::Attempt(attempt) => question.attempt = attempt,
                    Event::Ended(mark) | Event::Practised(mark) => {
                        question.streak = if mark == Mark::Solved {
                            question.streak.saturating_add(1)
                        } else {
                            0
                        };
                    }
                }
                if let Event::Ended(mark) = *event {
                    (question.best, question.attempt) =
                        (question.best.max(Some(mark)), Attempt::default());
                }
            }
        }
    }

    pub fn question(&self, lesson: &str, question: &str) -> QuestionProgress {
        self.lessons
            .get(lesson)
            .and_then(|lesson| lesson.questions.get(question))
            .cloned()
            .unwrap_or_default()
    }

    pub fn is_settled(&self, lesson: &str, question: &str) -> bool {
        self.question(lesson, question).best >= Some(Mark::Hinted)
    }

    /// The first required question that is not settled.
    pub fn first_open<'a>(&self, lesson: &'a Outline) -> Option<&'a Listing> {
        lesson
            .questions
            .iter()
            .find(|question| question.is_required && !self.is_settled(&lesson.id, &question.id))
    }

    pub fn is_finished(&self, lesson: &str) -> bool {
        self.lessons
            .get(lesson)
            .is_some_and(|lesson| lesson.finished)
    }

    pub fn standing(&self, lesson: &Outline) -> Standing {
        let questions: Vec<QuestionProgress> = lesson
            .questions
            .iter()
            .map(|exercise| self.question(&lesson.id, &exercise.id))
            .collect();
        let marked = |mark: Mark| {
            questions
                .iter()
                .filter(|question| question.best == Some(mark))
                .count()
        };
        let required = || {
            lesson
                .questions
                .iter()
                .filter(|exercise| exercise.is_required)
        };
        let open = required()
            .filter(|exercise| !self.is_settled(&lesson.id, &exercise.id))
            .count();
        let status = match self.lessons.get(&lesson.id) {
            None => Status::New,
            Some(_)
                if open == 0 && (required().next().is_some() || self.is_finished(&lesson.id)) =>
            {
                Status::Done
            }
            Some(_) => Status::Started,
        };
        Standing {
            id: lesson.id.clone(),
            title: lesson.title.clone(),
            status,
            questions: questions.len(),
            solved: marked(Mark::Solved),
            hinted: marked(Mark::Hinted),
            revealed: marked(Mark::Revealed),
            skipped: marked(Mark::Skipped),
            wrong: questions
                .iter()
                .map(|question| u64::from(question.wrong))
                .sum(),
            open,
        }
    }

    /// Where to carry on: the lesson in hand, else the next not yet finished, else one with open questions.
    pub fn next_lesson(&self, lessons: &[Outline]) -> Option<usize> {
        let current = lessons
            .iter()
            .position(|lesson| Some(&lesson.id) == self.current.as_ref());
        let in_hand = current.filter(|&index| {
            self.lessons
                .get(&lessons[index].id)
                .is_some_and(|lesson| lesson.place.is_some())
        });
        let start = current.unwrap_or(0);
        let unfinished = || {
            (start..lessons.len())
                .chain(0..start)
                .find(|&index| !self.is_finished(&lessons[index].id))
        };
        in_hand.or_else(unfinished).or_else(|| {
            lessons
                .iter()
                .position(|lesson| self.standing(lesson).open > 0)
        })
    }
}
