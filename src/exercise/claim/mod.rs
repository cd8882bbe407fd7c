//! Checks what a lesson says about a game.

use super::guess::{self, Finding};
use super::{Condition, Range};
use crate::doc::words::{count, quote};
use crate::games::Game;
use crate::solver::nimber::nim_sum;
use crate::solver::{Position, Result, refuse};

use super::condition::Measure;

/// What a step's prose is about.
#[derive(Clone, Copy)]
pub(crate) struct Topic<'a> {
    pub game: &'a Game,
    /// What "this position" means.
    pub at: Option<&'a Position>,
    pub over: Option<&'a Range>,
}

const ARTICLES: [&str; 8] =
    ["a pile of ", "piles of ", "a heap of ", "heaps of ", "a row of ", "rows of ", "the position ", "so "];

impl Topic<'_> {
    pub(super) fn position(&self, text: &str) -> Result<Position> {
        let text =
            ARTICLES.iter().fold(text.trim(), |text, article| text.strip_prefix(article).unwrap_or(text));
        match (text, self.at) {
            ("" | "it" | "this" | "this position" | "this picture" | "here", Some(at)) => Ok(at.clone()),
            ("" | "it" | "this" | "this position" | "this picture" | "here", None) => {
                refuse!("No position is named here. Write one, or give the step an `at`.")
            }
            _ => self.game.position(text),
        }
    }
}

/// Refuses a false claim with its counterexample. For a general claim, returns how far it was tested.
pub(crate) fn check(text: &str, topic: Topic) -> Result<Option<String>> {
    let claim =
        crate::doc::words::join(text.to_lowercase().trim_end_matches(['.', ' ']).split_whitespace(), " ");
    let unreadable = || {
        crate::solver::Error(format!(
            "I could not read the claim {}. Write one like `8 is losing`, `3 5 7 to 3 5 6 wins` or `losing exactly when multiple of 4`.",
            quote(text)
        ))
    };
    let condition = |text: &str| Condition::read(text).map_err(|_| unreadable());
    if let Some((left, right)) = split(&claim, &[" exactly when ", " if and only if "]) {
        return in_general(&condition(left)?.exactly_when(condition(right)?), topic);
    }
    if let Some((left, right)) =
        split(&claim.replace(" when divided ", " divided "), &[" when ", " whenever "])
    {
        return in_general(&condition(right)?.implying(condition(left)?), topic);
    }
    let verb = [" wins", " loses", " win", " lose"]
        .into_iter()
        .find_map(|verb| Some((claim.strip_suffix(verb)?, verb)));
    let Some((subject, predicate)) = split(&claim, &[" is ", " are ", " has ", " have "]).or(verb) else {
        return in_general(&condition(&claim)?, topic);
    };
    let predicate = condition(predicate)?;
    let names_positions = !subject.contains("multiple") && !subject.contains(" than ");
    if let (Some((from, to)), true) = (subject.split_once(" to "), names_positions) {
        return check_move(topic, &topic.position(from.trim_start_matches("going "))?, to, &predicate)
            .map(|()| None);
    }
    let is_plural = [" are ", " have "].iter().any(|verb| claim.contains(verb))
        || claim.ends_with(" win")
        || claim.ends_with(" lose");
    let listed = if is_plural { subject.replace(" and ", ",") } else { subject.replace(", ", " ") };
    let parts = listed.split(|c| c == ',' && is_plural).filter(|part| !part.trim().is_empty());
    match parts.map(|part| topic.position(part)).collect::<Result<Vec<_>>>() {
        Ok(positions) if !positions.is_empty() => {
            match positions.iter().find(|position| !predicate.holds(topic.game, position)) {
                Some(position) => refuse!("This claim is false. {}", truth(topic.game, position, &predicate)),
                None => Ok(None),
            }
        }
        Err(error) if !subject.contains(char::is_alphabetic) || subject.starts_with("this") => Err(error),
        _ => in_general(&condition(subject)?.implying(predicate), topic),
    }
}

fn split<'a>(text: &'a str, marks: &[&str]) -> Option<(&'a str, &'a str)> {
    marks.iter().filter_map(|mark| text.split_once(mark)).min_by_key(|(before, _)| before.len())
}

fn check_move(topic: Topic, from: &Position, to: &str, predicate: &Condition) -> Result<()> {
    let game = topic.game;
    let Condition::Outcome(claimed) = predicate else {
        refuse!("A move can only be said to win or to lose.")
    };
    let Ok(next) = game.rules.read_move(from, &format!("leave {}", topic.position(to)?)) else {
        refuse!("This claim is false. In {game}, no move goes from {from} to {to}.");
    };
    if game.outcome(&next) == *claimed {
        refuse!("This claim is false. {}", truth(game, &next, predicate));
    }
    Ok(())
}

fn in_general(statement: &Condition, topic: Topic) -> Result<Option<String>> {
    match guess::test_statement(topic.game, statement, topic.over, 0)? {
        Finding::Holds { scope, .. } => Ok(Some(scope)),
        Finding::Counterexample(position) => {
            refuse!(
                "This claim is false. The smallest counterexample is {position}. {}",
                truth(topic.game, &position, statement)
            )
        }
    }
}

/// What is really so of a position, in the terms that a condition uses.
fn truth(game: &Game, position: &Position, condition: &Condition) -> String {
    let mut facts = format!("In {game}, {position} is {}", game.outcome(position).adjective());
    if let Some(next) = game.winning_moves(position).next() {
        facts += &format!(": {}", game.rules.narrate(position, &next));
    }
    let uses = |wanted: Measure| {
        condition.atoms().iter().any(|atom| matches!(atom, Condition::Test(measure, _) if *measure == wanted))
    };
    if uses(Measure::NimSum) {
        facts += &format!(". Its nim-sum is {}", nim_sum(position.heaps().iter().copied()));
    }
    if let Some(value) = game.rules.value(position).filter(|_| uses(Measure::Value)) {
        facts += &format!(". Its value is {value}");
    }
    if uses(Measure::WinningMoves) {
        facts +=
            &format!(". It has {}", count(game.winning_moves(position).take(2000).count(), "winning move"));
    }
    facts + "."
}
