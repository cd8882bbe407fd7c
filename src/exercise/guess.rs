//! Tests a person's own rule for the losing positions by what it means.

use super::Range;
use super::condition::{And, Condition, Measure, Numbers, Tested};
use crate::doc::words::{quote, thousands};
use crate::games::Game;
use crate::solver::{Outcome, Position, Result, refuse};

pub(crate) enum Finding {
    /// How far the rule was tested, in a sentence, and whether that is a proof.
    Holds {
        scope: String,
        proved: bool,
    },
    Counterexample(Position),
}

/// Reads "and" as joining two families of positions if that makes the rule right, or if nothing could be in both.
pub(crate) fn read(text: &str, game: &Game, range: Option<&Range>) -> Result<Condition> {
    let (both, either) = (read_with(text, And::Both)?, read_with(text, And::Either)?);
    let holds = |finding| matches!(finding, Finding::Holds { .. });
    let is_family = |atom: &&Condition| !matches!(atom, Condition::Test(_, Numbers::Between(..)));
    let means_either = both != either
        && both.atoms().iter().all(is_family)
        && (holds(test(game, &either, range)?)
            || holds(test_statement(game, &both.clone().negated(), range, 1)?));
    Ok(if means_either { either } else { both })
}

fn read_with(text: &str, and: And) -> Result<Condition> {
    let Ok(rule) = Condition::read_ignoring(text, &["losing", "lose", "loses", "if", "i", "think"], and)
    else {
        refuse!(
            "I could not read {} as a rule. Keep it short, like `odd`, `more than 9`, `multiples of 9` or `remainder 2 when divided by 9`.",
            quote(text)
        );
    };
    if rule
        .atoms()
        .iter()
        .any(|atom| matches!(atom, Condition::Outcome(_) | Condition::Test(Measure::WinningMoves, _)))
    {
        refuse!("Say which positions lose by their numbers alone, without using who wins.");
    }
    Ok(rule)
}

/// Tests over `range`, or else over every pile. An empty pile is no game, so a rule need not cover it,
/// but one that names it must be right about it.
pub(crate) fn test(game: &Game, rule: &Condition, range: Option<&Range>) -> Result<Finding> {
    let statement = rule.clone().exactly_when(Condition::Outcome(Outcome::Lose));
    let empty = Position::pile(0);
    let skips_empty = game.rules.size(&empty) == 0;
    let names_empty = |atom: &&Condition| matches!(atom, Condition::Test(Measure::Total, Numbers::Listed(listed)) if listed.contains(&0));
    if rule.atoms().iter().any(names_empty) && game.pattern().is_some() && !statement.holds(game, &empty) {
        return Ok(Finding::Counterexample(empty));
    }
    test_statement(game, &statement, range, u64::from(skips_empty))
}

/// Tests a statement on every position in `range`, or in the game, of at least `least` stones.
pub(super) fn test_statement(
    game: &Game,
    statement: &Condition,
    range: Option<&Range>,
    least: u64,
) -> Result<Finding> {
    let noun = game.rules.noun();
    if let Some(pattern) = game.pattern().filter(|_| range.is_none()) {
        return Ok(match statement.test_every_pile(game, &pattern, least) {
            Tested::Proved => Finding::Holds { scope: format!("Proved for every {noun}."), proved: true },
            Tested::CheckedUpTo(bound) => Finding::Holds {
                scope: format!("Checked for every {noun} up to {}.", thousands(bound)),
                proved: false,
            },
            Tested::FailsAt(pile) => Finding::Counterexample(Position::pile(pile)),
        });
    }
    let range = range
        .map_or_else(|| Range::read(&game.rules.survey(game.ending), game), |range| Ok(range.clone()))?;
    let positions = range.all(game)?;
    let scope = format!("Checked on {} positions: {range}.", thousands(positions.len() as u64));
    let failures = positions
        .into_iter()
        .filter(|position| position.total() >= least.into() && !statement.holds(game, position));
    Ok(failures
        .min_by_key(Position::total)
        .map_or(Finding::Holds { scope, proved: false }, Finding::Counterexample))
}

/// Why a counterexample is one, for the person whose rule it breaks.
pub(crate) fn refutation(game: &Game, position: &Position) -> String {
    let name = game.phrase(position);
    match game.plainest_win(position) {
        _ if game.loses(position) => {
            format!("Your rule misses **{name}**, which loses for the player to move.")
        }
        Some(next) => format!(
            "Your rule says that **{name}** loses, but from there I {}, and win.",
            game.rules.narrate(position, &next)
        ),
        None => format!(
            "Your rule says that **{name}** loses, but there the game is over, and the player to move has won."
        ),
    }
}
