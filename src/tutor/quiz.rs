//! One `ask` step from its first position to its mark: retries, hints, and fresh positions.

use std::collections::HashMap;

use super::command;
use super::progress::{Attempt, Event, Mark};
use crate::dice::Dice;
use crate::doc::{Doc, Tone};
use crate::error::Result;
use crate::exercise::kinds::Subject;
use crate::exercise::{Band, Exercise, Grade, Posed, Verdict, Wish};
use crate::solver::{Outcome, Position};

/// After this many failures with no success between, the positions get smaller.
const FAILURES_BEFORE_SMALLER: u32 = 2;
/// After this many wrong answers to one drawn position, it is left for a smaller one.
const TRIES_AT_ONE_POSITION: usize = 3;

/// What a learner's recent work says about the next draw. It outlasts one question.
#[derive(Default)]
pub(super) struct Memory {
    pub used: Vec<Position>,
    /// A diagnosed mistake that no position has yet shown to be cured.
    pub mistake: Option<crate::games::Slip>,
    /// What `why` explains.
    pub why: Option<Doc>,
    /// The fixed questions that have had help in this sitting, by lesson and id. Going back to one is no fresh start.
    pub spoilt: HashMap<(usize, String), Spoilt>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spoilt {
    Helped,
    /// Of two choices, the other is known to be wrong.
    OneChoiceLeft,
}

pub(super) struct Quiz {
    pub posed: Posed,
    dice: Dice,
    attempt: Attempt,
    /// How many positions must be answered.
    times: u32,
    /// The outcomes of the positions answered so far.
    outcomes: Vec<Outcome>,
    failures: u32,
    reveals: u32,
    round: Round,
    /// Whether a right answer would show nothing.
    pub is_given_away: bool,
    /// What has happened since these were last taken.
    pub events: Vec<Event>,
    pub mark: Option<Mark>,
}

/// The work on one position.
#[derive(Default)]
struct Round {
    hints: usize,
    wrong: usize,
    /// The right parts of an answer that comes in parts, a line each.
    found: Vec<Position>,
}

impl Quiz {
    pub fn new(exercise: &Exercise, attempt: Attempt, mut dice: Dice, memory: &mut Memory) -> Result<Self> {
        let attempt = Attempt { rounds: attempt.rounds.min(exercise.times - 1), ..attempt };
        let posed = draw(exercise, Wish { exposing: memory.mistake, ..Wish::default() }, &mut dice, memory)?;
        Ok(Self {
            posed,
            dice,
            attempt,
            times: exercise.times,
            outcomes: Vec::new(),
            failures: 0,
            reveals: 0,
            round: Round::default(),
            is_given_away: false,
            events: Vec::new(),
            mark: None,
        })
    }

    fn exercise(&self) -> &Exercise {
        &self.posed.exercise
    }

    /// What the learner has been told that would answer this question next time too.
    pub fn spoilt(&self) -> Option<Spoilt> {
        match self.mark {
            _ if self.is_drawn() => None,
            Some(Mark::Revealed) if self.posed.question.choices() == Some(2) => Some(Spoilt::OneChoiceLeft),
            _ => (self.attempt.helped || self.reveals > 0).then_some(Spoilt::Helped),
        }
    }

    fn is_drawn(&self) -> bool {
        self.exercise().pool().is_some_and(|pool| pool.positions().nth(1).is_some())
    }

    /// The question as it stands, with how to answer it.
    pub fn show(&self) -> Doc {
        let question = &self.posed.question;
        let doc = self.posed.prompt().then(self.posed.scene()).then(self.posed.options());
        let times = self.times;
        let round =
            if times > 1 { format!("{} of {times}. ", self.attempt.rounds + 1) } else { String::new() };
        doc.note(Tone::Aside, format!("{round}Type {}. Stuck? `hint`, `answer`, `skip`.", question.how()))
    }

    pub fn answer(&mut self, line: &str, memory: &mut Memory) -> Doc {
        let question = &self.posed.question;
        let Verdict { grade, reply, slip: mistake, led_to, found } = question.read(line).map_or_else(
            |unclear| Verdict::unread(unclear.0),
            |answer| question.grade(&answer, &self.round.found),
        );
        memory.mistake = mistake.or(memory.mistake);
        match grade {
            Grade::Unread => command::near_miss(line)
                .into_iter()
                .fold(reply, |reply, remark| reply.note(Tone::Aside, remark)),
            Grade::Partial => {
                self.round.found = found;
                reply
            }
            Grade::Right => self.right(reply, memory),
            Grade::Wrong => {
                let Exercise { game, method, .. } = self.exercise();
                let explain = |position: Position| {
                    let lead = format!("Look at {}, where your answer leads.", game.phrase(&position));
                    Doc::new().say(lead).then(game.figure(&position)).then(game.solution(&position, *method))
                };
                memory.why = led_to.map(explain);
                self.wrong(reply, memory)
            }
        }
    }

    fn right(&mut self, mut reply: Doc, memory: &mut Memory) -> Doc {
        memory.why = Some(self.posed.solution());
        if self.exercise().kind.subject == Subject::Essay {
            reply.append(self.posed.solution());
        }
        if self.is_given_away {
            self.end(Mark::Revealed);
            return reply.note(
                Tone::Aside,
                "That was the only choice left, so it counts once you come back after the lesson.",
            );
        }
        if self.is_drawn() && self.round.wrong > 0 {
            return reply.then(self.redraw("Now a fresh one, to make sure.", memory));
        }
        if memory.mistake.is_some_and(|mistake| self.posed.exposes(mistake)) {
            memory.mistake = None;
        }
        self.failures = 0;
        self.attempt.rounds += 1;
        self.outcomes
            .extend(self.posed.position.as_ref().map(|position| self.posed.exercise.game.outcome(position)));
        if self.attempt.rounds >= self.times {
            self.end(if self.attempt.helped { Mark::Hinted } else { Mark::Solved });
            return reply;
        }
        self.events.push(Event::Attempt(self.attempt));
        reply.then(self.redraw("", memory))
    }

    fn wrong(&mut self, reply: Doc, memory: &mut Memory) -> Doc {
        self.events.push(Event::Wrong);
        self.note_help();
        self.failures += 1;
        self.round.wrong += 1;
        let tries = self.round.wrong;
        // With one choice left, giving it would show nothing.
        let is_given_away = self.posed.question.choices().is_some_and(|choices| tries + 1 >= choices);
        if is_given_away {
            memory.why = Some(self.posed.solution());
        }
        match (self.is_drawn(), is_given_away) {
            (true, true) => {
                // One more would be a coin toss, or less: the next may be chosen to expose the same mistake.
                self.times = self.times.max(self.attempt.rounds + 2);
                self.outcomes.clear();
                reply.then(self.redraw("Try a fresh one.", memory))
            }
            (true, false) if tries >= TRIES_AT_ONE_POSITION => {
                reply.then(self.redraw("We can leave that one.", memory))
            }
            (false, true) => {
                self.end(Mark::Revealed);
                let solution = if self.exercise().kind.subject == Subject::Options {
                    self.posed.solution()
                } else {
                    Doc::new()
                };
                reply.then(solution).note(Tone::Aside, "You can come back to that one later.")
            }
            _ if tries > 1 => {
                reply.note(Tone::Aside, "Try again, or type `hint`, `why`, `answer` or `skip`.")
            }
            _ => reply.note(Tone::Aside, "Try again."),
        }
    }

    pub fn hint(&mut self) -> Doc {
        let hint = next_hint(&self.posed.hints(), &mut self.round.hints);
        if self.round.hints > 0 {
            self.note_help();
        }
        hint
    }

    pub fn reveal(&mut self, memory: &mut Memory) -> Doc {
        let solution = self.posed.solution();
        memory.why = Some(solution.clone());
        self.reveals += 1;
        self.failures += 1;
        if self.is_drawn() && self.reveals == 1 {
            self.note_help();
            return solution.then(self.redraw("Now try one yourself.", memory));
        }
        self.end(Mark::Revealed);
        solution
    }

    pub fn skip(&mut self, memory: &mut Memory) {
        memory.why = None;
        self.end(if self.reveals > 0 { Mark::Revealed } else { Mark::Skipped });
    }

    fn note_help(&mut self) {
        self.attempt.helped = true;
        self.events.push(Event::Attempt(self.attempt));
    }

    fn end(&mut self, mark: Mark) {
        self.mark = Some(mark);
        self.events.push(Event::Ended(mark));
    }

    fn redraw(&mut self, lead: &str, memory: &mut Memory) -> Doc {
        let is_struggling = self.failures >= FAILURES_BEFORE_SMALLER;
        let is_last = self.attempt.rounds + 1 == self.times;
        // Wins and losses come in no set order, but a run of one kind does not last to the end.
        let all_alike =
            self.outcomes.first().filter(|first| self.outcomes.iter().all(|outcome| outcome == *first));
        let wants_change = is_last && (self.outcomes.len() > 1 || self.posed.question.choices() == Some(2));
        let outcome =
            all_alike.filter(|_| wants_change).map(|&outcome| Outcome::losing_if(outcome == Outcome::Win));
        let band = if is_struggling { Band::Smallest } else { Band::Any };
        let before = self.posed.position.as_ref().map(|position| self.posed.exercise.game.size(position));
        let waits = self.posed.question.choices() == Some(2) && !is_last && self.dice.one_in(2);
        let wish = Wish { exposing: memory.mistake.filter(|_| !waits), outcome, band, ..Wish::default() };
        if let Ok(posed) = draw(&self.posed.exercise, wish, &mut self.dice, memory) {
            self.posed = posed;
        }
        self.round = Round::default();
        let is_smaller =
            self.posed.position.as_ref().map(|position| self.posed.exercise.game.size(position)) < before;
        let lead = if is_struggling && is_smaller {
            format!("{lead} Here is a smaller one.")
        } else {
            lead.to_owned()
        };
        let lead = if lead.is_empty() { Doc::new() } else { Doc::new().note(Tone::Aside, lead) };
        lead.then(self.show())
    }
}

pub(super) fn next_hint(hints: &[Doc], given: &mut usize) -> Doc {
    let Some(hint) = hints.get(*given) else {
        return Doc::new().note(Tone::Notice, "That was the last hint. `answer` shows the solution.");
    };
    *given += 1;
    hint.clone().note(Tone::Aside, format!("Hint {given} of {}.", hints.len()))
}

fn draw(exercise: &Exercise, wish: Wish, dice: &mut Dice, memory: &mut Memory) -> Result<Posed> {
    const REMEMBERED: usize = 12;
    let posed = exercise.pose(&Wish { avoid: &memory.used, ..wish }, dice)?;
    memory.used.extend(posed.position.clone());
    memory.used.drain(..memory.used.len().saturating_sub(REMEMBERED));
    Ok(posed)
}
