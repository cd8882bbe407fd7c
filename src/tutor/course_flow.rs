//! Moving through a course: where to begin, what comes next, and when to wait.

use std::sync::Arc;

use super::practice::exercise_at;
use super::progress::{Attempt, Change};
use super::quiz::{Quiz, Spoilt};
use super::{Bout, Mode, Tutor, Waiting, notice};
use crate::dice::Dice;
use crate::doc::words::count;
use crate::doc::{Block, Doc, Text, Tone};
use crate::exercise::{Exercise, Level};
use crate::games::Game;
use crate::lesson::{Lesson, Step};
use crate::render::Terminal;

/// About how many lines may go by before the tutor waits for the reader.
const SCREENFUL: usize = 20;

fn height(doc: &Doc) -> usize {
    Terminal::plain(72).render(doc).lines().count()
}

impl Tutor {
    /// Opens one lesson, or carries on where the learner stopped.
    pub(crate) fn learn(&mut self, lesson: Option<usize>) -> Doc {
        let mut opening = Doc::new();
        if self.progress.lessons.is_empty() {
            opening = opening.say("**nimtutor** teaches you to win games of taking stones, and to know why you win. Type `help` at any time, or `quit` to stop. Your place is saved as you go.");
        }
        match lesson.or_else(|| self.progress.next_lesson(&self.course)) {
            Some(lesson) => opening.then(self.open(lesson)),
            None => super::overview(&self.course, &self.progress)
                .note(Tone::Aside, "To take one again, name it: `nimtutor learn 1`."),
        }
    }

    pub(super) fn open(&mut self, index: usize) -> Doc {
        let title = self.enter(index);
        self.advance_after(title)
    }

    /// Finds the learner's place in a lesson, and returns its title.
    fn enter(&mut self, index: usize) -> Doc {
        let course = Arc::clone(&self.course);
        let lesson = &course.lessons[index];
        let known = self.progress.lessons.get(&lesson.id).cloned().unwrap_or_default();
        let open = self.progress.standing(lesson).open;
        let is_unanswered = |step: &Step| matches!(step, Step::Ask(exercise) if known.questions.get(&exercise.id).is_none_or(|question| question.best.is_none()));
        // If the step in hand has been edited away, the first unanswered question is the next best place.
        let resumed = known.place.as_deref().map(|place| {
            let by_id = lesson.steps.iter().position(|step| step.id() == Some(place));
            by_id
                .or_else(|| lesson.steps.iter().position(is_unanswered))
                .map_or(0, |step| start_of_lead_in(lesson, step))
        });
        (self.lesson, self.step, self.memory.why) = (index, resumed.unwrap_or(0), None);
        self.mode = if known.finished && open > 0 { Mode::OpenQuestions } else { Mode::Course };
        let mut title = Doc::new().with(Block::Title(Text::plain(format!(
            "Lesson {} of {}: {}",
            index + 1,
            course.lessons.len(),
            lesson.title
        ))));
        if matches!(self.mode, Mode::OpenQuestions) {
            self.step = 0;
            title = title.note(
                Tone::Aside,
                format!(
                    "Back for {}. Type `back` to reread the lesson instead.",
                    count(open, "open question")
                ),
            );
        } else if self.step > 0 {
            title = title.note(
                Tone::Aside,
                "Carrying on where you stopped. `rules` reminds you of the game, and `back` goes back.",
            );
        }
        title
    }

    pub(super) fn back(&mut self) -> Doc {
        let course = Arc::clone(&self.course);
        let lesson = &course.lessons[self.lesson];
        match self.mode {
            Mode::Practice(_) | Mode::FreePlay => {
                return notice("Practice only goes forward. `why` explains the last question.");
            }
            Mode::OpenQuestions => (self.mode, self.step) = (Mode::Course, 0),
            Mode::Course => {
                let earlier = lesson.steps.iter().take(self.step).rposition(|step| step.id().is_some());
                self.step = earlier.map_or(0, |step| start_of_lead_in(lesson, step));
            }
        }
        self.advance()
    }

    pub(super) fn advance(&mut self) -> Doc {
        self.advance_after(Doc::new())
    }

    /// Adds steps to what is already `shown`, until one needs the learner or the screen is full.
    pub(super) fn advance_after(&mut self, mut shown: Doc) -> Doc {
        let course = Arc::clone(&self.course);
        let mut is_worth_a_pause =
            shown.blocks.iter().any(|block| !matches!(block, Block::Title(_) | Block::Note(Tone::Aside, _)));
        let mut has_title = shown.blocks.iter().any(|block| matches!(block, Block::Title(_)));
        self.waiting = Waiting::Pause(None);
        loop {
            let lesson = &course.lessons[self.lesson];
            let Some(step) = lesson.steps.get(self.step) else {
                if self.step > lesson.steps.len() {
                    let mut later = self.lesson + 1..course.lessons.len();
                    let Some(next) = later.find(|&index| !self.progress.is_finished(&course.lessons[index]))
                    else {
                        return shown.then(self.finish_course());
                    };
                    shown.append(self.enter(next));
                    has_title = true;
                    continue;
                }
                self.step += 1;
                shown.append(self.finish_lesson(lesson));
                if self.pauses && self.lesson + 1 < course.lessons.len() {
                    return shown;
                }
                continue;
            };
            let is_open = matches!(step, Step::Ask(exercise) if exercise.is_required() && !self.progress.is_settled(&lesson.id, &exercise.id));
            if matches!(self.mode, Mode::OpenQuestions) && !is_open {
                self.step += 1;
                continue;
            }
            // A figure stays with the words before it, and a question with a short lead-in.
            let room = match step {
                Step::Say(doc) => SCREENFUL.saturating_sub(height(doc)),
                Step::Show(_) => SCREENFUL,
                Step::Ask(_) | Step::Play(_) => SCREENFUL - if has_title { 4 } else { 7 },
            };
            if self.pauses && is_worth_a_pause && height(&shown) > room {
                self.note_place();
                return shown;
            }
            match step {
                Step::Say(doc) | Step::Show(doc) => shown.append(doc.clone()),
                Step::Ask(exercise) => {
                    self.note_place();
                    return shown.then(self.ask(lesson, exercise));
                }
                Step::Play(play) => {
                    self.note_place();
                    let dice = self.dice(lesson, &play.id);
                    let mut bout = Bout::new(
                        play.game.clone(),
                        play.start.clone(),
                        play.method,
                        play.first,
                        Some(play.opponent),
                        dice,
                    );
                    let opening = shown
                        .heading("A game")
                        .then(self.rules_if_new(lesson, &play.game))
                        .then(bout.begin());
                    self.waiting = Waiting::Bout(bout);
                    return self.settle(opening);
                }
            }
            (is_worth_a_pause, has_title) = (true, has_title && self.step == 0);
            self.step += 1;
        }
    }

    pub(super) fn note_place(&mut self) {
        let lesson = &self.course.lessons[self.lesson];
        let step = lesson.steps.iter().skip(self.step).find_map(Step::id).map(str::to_owned);
        self.record(Change::Reached { lesson: lesson.id.clone(), step });
    }

    fn dice(&self, lesson: &Lesson, step: &str) -> Dice {
        let visit = self.progress.question(&lesson.id, step).seen;
        Dice::new(self.seed, &[&lesson.id, step, &visit.to_string()])
    }

    /// The rules, if they differ from the lesson's own or from those last used.
    fn rules_if_new(&self, lesson: &Lesson, game: &Game) -> Doc {
        let is_known = matches!(self.mode, Mode::Course) && !lesson.changes_game(self.step, game);
        if is_known { Doc::new() } else { Doc::new().note(Tone::Aside, game.summary()) }
    }

    fn ask(&mut self, lesson: &Lesson, exercise: &Exercise) -> Doc {
        let number =
            lesson.questions().position(|other| other.id == exercise.id).map_or(0, |index| index + 1);
        let heading = match (exercise.kind.is_counted, exercise.level) {
            (false, _) => "Think it over".to_owned(),
            (true, Level::Hard) => {
                format!("Question {number} of {}: optional challenge", lesson.questions().count())
            }
            (true, _) => format!("Question {number} of {}", lesson.questions().count()),
        };
        self.quiz(heading, lesson, exercise, self.progress.question(&lesson.id, &exercise.id).attempt)
    }

    fn quiz(&mut self, heading: String, lesson: &Lesson, exercise: &Exercise, attempt: Attempt) -> Doc {
        let spoilt = self.memory.spoilt.get(&(self.lesson, exercise.id.clone())).copied();
        let attempt = Attempt { helped: attempt.helped || spoilt.is_some(), ..attempt };
        match Quiz::new(exercise, attempt, self.dice(lesson, &exercise.id), &mut self.memory) {
            Ok(mut quiz) => {
                quiz.is_given_away = spoilt == Some(Spoilt::OneChoiceLeft)
                    && matches!(self.mode, Mode::Course)
                    && !self.progress.is_finished(lesson);
                let rules = if exercise.needs_rules() {
                    self.rules_if_new(lesson, &exercise.game)
                } else {
                    Doc::new()
                };
                let shown = Doc::new().heading(heading).then(rules).then(quiz.show());
                self.waiting = Waiting::Quiz(Box::new(quiz));
                shown
            }
            Err(error) => {
                self.step += 1;
                notice(error.0)
            }
        }
    }

    pub(super) fn next_practice(&mut self) -> Doc {
        let (Mode::Practice(practice), course) = (&self.mode, Arc::clone(&self.course)) else {
            return Doc::new();
        };
        (self.lesson, self.step) = practice.next(&course, &self.progress);
        let heading = format!("Practice {}, from lesson {}", practice.history.len() + 1, self.lesson + 1);
        let Some(exercise) = exercise_at(&course, (self.lesson, self.step)) else { return Doc::new() };
        self.quiz(
            heading,
            &course.lessons[self.lesson],
            &Exercise { times: 1, ..exercise.clone() },
            Attempt::default(),
        )
    }

    fn finish_lesson(&mut self, lesson: &Lesson) -> Doc {
        self.record(Change::Reached { lesson: lesson.id.clone(), step: None });
        let (standing, number) = (self.progress.standing(lesson), self.lesson + 1);
        match standing.open {
            0 if standing.questions == 0 => {
                Doc::new().note(Tone::Right, format!("**Lesson {number} done.**"))
            }
            0 => Doc::new().note(
                Tone::Right,
                format!(
                    "**Lesson {number} done:** {} of {} answered, {} without help.",
                    standing.solved + standing.hinted,
                    standing.questions,
                    standing.solved
                ),
            ),
            open => Doc::new().say(format!(
                "**End of lesson {number}**, with {}. `goto {number}` brings you back, now or later.",
                count(open, "open question")
            )),
        }
    }

    fn finish_course(&mut self) -> Doc {
        self.waiting = Waiting::Nothing;
        let next = match self.progress.next_lesson(&self.course) {
            Some(lesson) => format!("Lesson {} still has something for you: run the same command again.", lesson + 1),
            None => "You have done every lesson. `nimtutor practice` has fresh questions, and `nimtutor play` a free game.".to_owned(),
        };
        Doc::new().say(format!("There are no new lessons after this one. {next}"))
    }
}

/// The first step of the prose that leads up to `step`.
fn start_of_lead_in(lesson: &Lesson, step: usize) -> usize {
    lesson.steps[..step].iter().rposition(|step| step.id().is_some()).map_or(0, |earlier| earlier + 1)
}
