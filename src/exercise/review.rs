//! What is said after a game. The book's script fills the same patterns.

use crate::doc::{Doc, Tone};
use crate::games::Game;
use crate::solver::Position;

pub(crate) const THROWN: &str =
    "The game turned at move {number}. Facing {from}, {who} chose to {move}. The way to win was to {best}.";
pub(crate) const SLIPPED: &str = "There was a slip at move {number}, which went unpunished. Facing {from}, {who} chose to {move}. The sure way was to {best}.";
pub(crate) const NO_CHANCE: &str = "There was never a winning move to find. Try swapping who starts.";
pub(crate) const FLAWLESS: &str = "You never let the win slip.";

/// Reviews a finished game for the players in `people`, who are named by whether they moved first or second.
pub(crate) fn review(game: &Game, line: &[Position], people: [Option<&str>; 2]) -> Doc {
    let Some(end) = line.last() else { return Doc::new() };
    let loser = (line.len() - 1 + usize::from(!game.loses(end))) % 2;
    let slips =
        line.windows(2).enumerate().filter(|(_, pair)| !game.loses(&pair[0]) && !game.loses(&pair[1]));
    let slips: Vec<_> = slips.filter_map(|(turn, pair)| Some((turn, pair, people[turn % 2]?))).collect();
    let fatal = slips.iter().rfind(|(turn, ..)| turn % 2 == loser);
    let (pattern, (turn, pair, who)) = match (fatal, slips.first()) {
        (Some(slip), _) => (THROWN, slip),
        (None, Some(slip)) => (SLIPPED, slip),
        (None, None) => return Doc::new().say(if people[loser].is_some() { NO_CHANCE } else { FLAWLESS }),
    };
    let best = game.winning_moves(&pair[0]).next().map(|best| game.narrate(&pair[0], &best));
    let sentence = pattern
        .replace("{number}", &(turn + 1).to_string())
        .replace("{from}", &game.phrase(&pair[0]))
        .replace("{who}", who)
        .replace("{move}", &game.narrate(&pair[0], &pair[1]))
        .replace("{best}", &best.unwrap_or_default());
    Doc::new().note(Tone::Hint, sentence)
}
