//! One `ask` step from its first position to its mark: retries, hints, and fresh positions.

use super::progress::{Attempt, Change, Event, Mark};
use super::{Action, Cue, Match, Part, Session, Study, View};
use crate::dice::Dice;
use crate::doc::Doc;
use crate::error::Result;
use crate::exercise::kinds::Subject;
use crate::exercise::reading::Listener;
use crate::exercise::{Answer, Band, Exercise, Grade, Posed, Preferences, Verdict};
use crate::games::Slip;
use crate::solver::{Outcome, Position};

/// After this many failures with no success between, the positions get smaller.
const FAILURES_BEFORE_SMALLER: u32 = 2;
/// After this many wrong answers to one drawn position, it is left for a smaller one.
const TRIES_AT_ONE_POSITION: usize = 3;
/// One right answer of two would be a coin toss, or less: its position may be chosen to expose the same mistake.
const ROUNDS_AFTER_A_TOSS: u32 = 2;
const POSITIONS_REMEMBERED: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Lesson,

    /// One position, which earns no mark.
    Practice,
}

/// What the learner has been told that would answer a fixed question next time too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PriorHelp {
    Some,
    /// Of two choices, the other is known to be wrong.
    OneChoiceLeft,
}

/// Why a fresh position is drawn.
#[derive(Clone, Copy)]
pub(super) enum Redraw {
    AfterDefeat,
    NextRound,
    ToMakeSure,
    AfterLastChoice,
    AfterManyTries,
    AfterSolution,
}

pub(crate) struct Quiz {
    pub posed: Posed,
    pub mark: Option<Mark>,
    /// What `Action::Why` would explain.
    pub why: Option<Doc>,
    lesson: String,
    purpose: Purpose,
    pub(super) dice: Dice,
    pub(super) attempt: Attempt,
    /// How many positions must be answered.
    times: u32,
    /// The outcomes of the positions answered so far.
    pub(super) outcomes: Vec<Outcome>,
    pub(super) failures: u32,
    reveals: u32,
    pub(super) round: Round,
    /// Whether a right answer would show nothing.
    is_given_away: bool,
}

/// The work on one position.
#[derive(Default)]
pub(super) struct Round {
    /// For a question that is played.
    pub game: Option<Match>,
    pub listener: Listener,
    hints: usize,
    wrong: usize,
}

impl Session {
    pub fn ask(&mut self, lesson: &str, exercise: &Exercise, purpose: Purpose) -> Result<Quiz> {
        let (times, earlier) = match purpose {
            Purpose::Practice => (1, Attempt::default()),
            _ => (
                exercise.times,
                self.progress.question(lesson, &exercise.id).attempt,
            ),
        };
        let prior_help = self
            .prior_help
            .get(&(lesson.to_owned(), exercise.id.clone()))
            .copied();
        let is_given_away =
            prior_help == Some(PriorHelp::OneChoiceLeft) && !self.progress.is_finished(lesson);
        let similar = is_given_away.then(|| exercise.similar()).flatten();
        let (exercise, times) = similar
            .as_ref()
            .map_or((exercise, times), |similar| (similar, ROUNDS_AFTER_A_TOSS));
        let mut dice = self.dice(lesson, &exercise.id);
        Ok(Quiz {
            posed: self.draw(
                exercise,
                Preferences {
                    exposing: self.slip,
                    ..Preferences::default()
                },
                &mut dice,
            )?,
            mark: None,
            why: None,
            lesson: lesson.to_owned(),
            purpose,
            dice,
            attempt: Attempt {
                rounds: earlier.rounds.min(times - 1),
                helped: earlier.helped || prior_help.is_some(),
            },
            times,
            outcomes: Vec::new(),
            failures: 0,
            reveals: 0,
            round: Round::default(),
            is_given_away: is_given_away && similar.is_none(),
        })
    }

    fn draw(
        &mut self,
        exercise: &Exercise,
        preferences: Preferences,
        dice: &mut Dice,
    ) -> Result<Posed> {
        let posed = exercise.pose(
            &Preferences {
                avoid: &self.used,
                ..preferences
            },
            dice,
        )?;
        self.used.extend(posed.position.clone());
        self.used
            .drain(..self.used.len().saturating_sub(POSITIONS_REMEMBERED));
        Ok(posed)
    }
}

impl Quiz {
    /// The position to try moves on, or to look at in another way.
    pub fn study(&self) -> Option<Study> {
        Study::of(&self.posed).filter(|_| self.mark.is_none())
    }

    pub fn apply(&mut self, action: Action, session: &mut Session) -> View {
        let view = match action {
            Action::Why => self
                .why
                .clone()
                .map_or_else(|| View::cueing(Cue::NothingToExplain), View::saying),
            _ if self.mark.is_some() => View::default(),
            Action::Answer(answer) if self.exercise().kind.is_played => self.play(&answer, session),
            Action::Answer(answer) => self.answer(&answer, session),
            Action::Hint => self.hint(session),
            Action::Show(lens) => View::through(lens, self.study())
                .inspect(|_| self.note_help(session))
                .unwrap_or_else(|refusal| refusal),
            Action::Reveal => self.reveal(session),
            Action::Skip => self.skip(session),
            Action::Move(_) | Action::Start(_) | Action::Undo | Action::Again => View::default(),
        };
        if let Some(help) = self.help_given() {
            self.remember(help, session);
        }
        view
    }

    fn remember(&self, help: PriorHelp, session: &mut Session) {
        let known = session
            .prior_help
            .entry((self.lesson.clone(), self.exercise().id.clone()))
            .or_insert(help);
        *known = help.max(*known);
    }

    /// Which of how many positions or games this is, where several must be answered.
    pub fn round(&self) -> Option<String> {
        let noun = if self.exercise().kind.is_played {
            "Game "
        } else {
            ""
        };
        (self.times > 1).then(|| format!("{noun}{} of {}.", self.attempt.rounds + 1, self.times))
    }

    fn exercise(&self) -> &Exercise {
        &self.posed.exercise
    }

    fn help_given(&self) -> Option<PriorHelp> {
        match self.mark {
            _ if self.exercise().is_drawn() => None,
            Some(Mark::Revealed) if self.is_either_or() => Some(PriorHelp::OneChoiceLeft),
            _ => (self.attempt.helped || self.reveals > 0).then_some(PriorHelp::Some),
        }
    }

    fn is_either_or(&self) -> bool {
        self.posed.question.choices() == Some(2)
    }

    fn answer(&mut self, answer: &Answer, session: &mut Session) -> View {
        let Verdict {
            grade,
            reply,
            slip,
            found,
            led_to,
        } = self.posed.question.grade(answer);
        if let Some(slip) = slip {
            session.note_slip(slip);
            self.record_mistake(slip, answer, session);
        }
        let step = match found.is_empty() {
            true => View::default(),
            false => self.advance(found, grade != Grade::Right),
        };
        let sequel = match grade {
            Grade::Unread | Grade::Partial => View::default(),
            Grade::Right => self.after_right(session),
            Grade::Wrong => {
                self.why = led_to.map(|position| self.explain(&position));
                self.after_wrong(session)
            }
        };
        View::saying(reply).then(step).then(sequel).graded(grade)
    }

    pub(super) fn advance(&mut self, found: Vec<Position>, is_open: bool) -> View {
        self.posed.advance(found.clone());
        if self.posed.question.focus().is_some() {
            self.round.hints = 0;
        }
        View::default().with(Part::Step { found, is_open })
    }

    fn explain(&self, position: &Position) -> Doc {
        let Exercise { game, method, .. } = self.exercise();
        let lead = format!(
            "Look at {}, where your answer leads.",
            game.phrase(position)
        );
        Doc::new()
            .say(lead)
            .then(game.figure(position))
            .then(game.solution(position, *method))
    }

    pub(super) fn after_right(&mut self, session: &mut Session) -> View {
        self.why = Some(self.posed.solution());
        if self.is_given_away {
            self.end(Mark::Revealed, session);
            return View::cueing(Cue::OnlyChoiceLeft);
        }
        if self.exercise().is_drawn() && self.round.wrong > 0 {
            return self.redraw(Redraw::ToMakeSure, session);
        }
        session.slip.take_if(|slip| self.posed.exposes(*slip));
        self.failures = 0;
        self.attempt.rounds += 1;
        self.outcomes.extend(
            self.posed
                .position
                .as_ref()
                .map(|position| self.posed.exercise.game.outcome(position)),
        );
        if self.attempt.rounds < self.times {
            self.record(Event::Attempt(self.attempt), session);
            return self.redraw(Redraw::NextRound, session);
        }
        self.end(
            if self.attempt.helped {
                Mark::Hinted
            } else {
                Mark::Solved
            },
            session,
        );
        self.solution_if(Subject::Essay)
    }

    fn after_wrong(&mut self, session: &mut Session) -> View {
        self.record(Event::Wrong, session);
        self.note_help(session);
        self.failures += 1;
        self.round.wrong += 1;
        let tries = self.round.wrong;
        let has_one_choice_left = self
            .posed
            .question
            .choices()
            .is_some_and(|choices| tries + 1 >= choices);
        if has_one_choice_left {
            self.why = Some(self.posed.solution());
        }
        match (self.exercise().is_drawn(), has_one_choice_left) {
            (true, true) => self.after_last_choice(session),
            (false, true)
                if self.is_either_or()
                    && let Some(similar) = self.exercise().similar() =>
            {
                let was_disguised = self.exercise().authored.disguised;
                // It stands as revealed until it is earned.
                self.record(Event::Ended(Mark::Revealed), session);
                self.remember(PriorHelp::OneChoiceLeft, session);
                self.note_help(session);
                self.posed.exercise = similar;
                let rules = if was_disguised {
                    View::default().aside(self.exercise().game.summary())
                } else {
                    View::default()
                };
                rules.then(self.after_last_choice(session))
            }
            (true, false) if tries >= TRIES_AT_ONE_POSITION => {
                self.redraw(Redraw::AfterManyTries, session)
            }
            (false, true) => {
                self.end(Mark::Revealed, session);
                self.solution_if(Subject::Options).cue(Cue::ComeBackLater)
            }
            _ => View::cueing(if tries > 1 {
                Cue::TryAgainOrAsk
            } else {
                Cue::TryAgain
            }),
        }
    }

    fn after_last_choice(&mut self, session: &mut Session) -> View {
        self.times = self.times.max(self.attempt.rounds + ROUNDS_AFTER_A_TOSS);
        self.outcomes.clear();
        self.redraw(Redraw::AfterLastChoice, session)
    }

    fn solution_if(&self, subject: Subject) -> View {
        if self.exercise().kind.subject == subject {
            View::saying(self.posed.solution())
        } else {
            View::default()
        }
    }

    fn hint(&mut self, session: &mut Session) -> View {
        let view = View::next_hint(self.posed.hints(), &mut self.round.hints);
        self.note_help(session);
        view
    }

    fn reveal(&mut self, session: &mut Session) -> View {
        let solution = View::saying(self.why.insert(self.posed.solution()).clone());
        self.reveals += 1;
        self.failures += 1;
        if self.exercise().kind.is_played {
            self.lose_the_run(session);
        }
        if self.exercise().is_drawn() && self.reveals == 1 {
            self.note_help(session);
            return solution.then(self.redraw(Redraw::AfterSolution, session));
        }
        self.end(Mark::Revealed, session);
        solution
    }

    fn skip(&mut self, session: &mut Session) -> View {
        self.why = None;
        self.end(
            if self.reveals > 0 {
                Mark::Revealed
            } else {
                Mark::Skipped
            },
            session,
        );
        View::default()
    }

    /// Where several mistakes give this answer, it is put down to the one that the learner has made most.
    pub(super) fn record_mistake(&self, diagnosed: Slip, answer: &Answer, session: &mut Session) {
        let fitting = self.posed.question.mistaken_answers().into_iter();
        let fitting = fitting.filter_map(|(slip, mistaken)| (mistaken == *answer).then_some(slip));
        let likeliest = fitting
            .chain([diagnosed])
            .max_by_key(|&slip| session.progress.times_made(slip));
        self.record(Event::Mistake(likeliest.unwrap_or(diagnosed)), session);
    }

    pub(super) fn note_help(&mut self, session: &mut Session) {
        self.attempt.helped = true;
        self.record(Event::Attempt(self.attempt), session);
    }

    fn end(&mut self, mark: Mark, session: &mut Session) {
        self.mark = Some(mark);
        self.record(Event::Ended(mark), session);
    }

    pub(super) fn record(&self, event: Event, session: &mut Session) {
        let event = match (self.purpose, event) {
            (Purpose::Practice, Event::Attempt(_)) => return,
            (Purpose::Practice, Event::Ended(mark)) => Event::Practised(mark),
            _ => event,
        };
        session.record(Change::Question {
            lesson: self.lesson.clone(),
            question: self.exercise().id.clone(),
            event,
        });
    }

    /// Wins and losses come in no set order, but a run of one kind does not last to the end.
    fn wanted_outcome(&self, is_last: bool) -> Option<Outcome> {
        let first = *self.outcomes.first()?;
        let is_a_run = self.outcomes.iter().all(|&outcome| outcome == first)
            && (self.outcomes.len() > 1 || self.is_either_or() || self.exercise().kind.is_played);
        (is_last && is_a_run).then(|| Outcome::losing_if(first == Outcome::Win))
    }

    fn size(&self) -> Option<u128> {
        self.posed
            .position
            .as_ref()
            .map(|position| self.exercise().game.size(position))
    }

    pub(super) fn redraw(&mut self, reason: Redraw, session: &mut Session) -> View {
        let (is_struggling, is_last) = (
            self.failures >= FAILURES_BEFORE_SMALLER,
            self.attempt.rounds + 1 == self.times,
        );
        // If every fresh position exposed the mistake, its answer could be guessed.
        let holds_back = self.is_either_or() && !is_last && self.dice.one_in(2);
        let preferences = Preferences {
            exposing: session.slip.filter(|_| !holds_back),
            outcome: self.wanted_outcome(is_last),
            band: if is_struggling {
                Band::Smallest
            } else {
                Band::Any
            },
            ..Preferences::default()
        };
        // A verdict has just said who wins where the best move leads.
        let told = self
            .posed
            .position
            .as_ref()
            .and_then(|at| self.exercise().game.plainest_win(at));
        if let (Some(told), Some(last)) = (told, session.used.len().checked_sub(1)) {
            session.used.insert(last, told);
        }
        let size_before = self.size();
        if let Ok(posed) = session.draw(&self.posed.exercise, preferences, &mut self.dice) {
            self.posed = posed;
        }
        self.round = Round::default();
        let lead = match reason {
            Redraw::NextRound if self.exercise().kind.is_played => "Now show that it was not luck.",
            Redraw::NextRound => return View::default().with(Part::Question),
            Redraw::AfterDefeat if self.times > 1 => {
                "The wins must come in a row, so the count starts again."
            }
            Redraw::AfterDefeat => "Try a fresh game.",
            Redraw::ToMakeSure => "Now a fresh one, to make sure.",
            Redraw::AfterLastChoice => "Try a fresh one.",
            Redraw::AfterManyTries => "We can leave that one.",
            Redraw::AfterSolution => "Now try one yourself.",
        };
        let smaller = if is_struggling && self.size() < size_before {
            " Here is a smaller one."
        } else {
            ""
        };
        View::default()
            .aside([lead, smaller].concat())
            .with(Part::Question)
    }
}
