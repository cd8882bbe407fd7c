//! How the computer chooses its move.

use crate::dice::Dice;
use crate::games::Game;
use crate::solver::Position;

/// No more moves than this are weighed, so that a huge heap costs nothing.
const MOST_WEIGHED: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Opponent {
    Perfect,
    /// Plays at random about one turn in three.
    Fallible,
    Random,
}

impl Opponent {
    pub const NAMED: [(&str, Self); 3] = [
        ("perfect", Self::Perfect),
        ("fallible", Self::Fallible),
        ("random", Self::Random),
    ];

    /// `None` when the game is over.
    pub fn choose(self, game: &Game, position: &Position, dice: &mut Dice) -> Option<Position> {
        let is_careless = self == Self::Random || (self == Self::Fallible && dice.one_in(3));
        let moves = if is_careless {
            game.moves(position)
        } else {
            game.winning_moves(position)
        };
        let moves: Vec<Position> = moves.take(10 * MOST_WEIGHED).collect();
        dice.pick(&moves)
            .cloned()
            .or_else(|| hardest_to_answer(game, position))
    }
}

/// The move after which the smallest share of replies wins. Of equals, the one that leaves the most to play.
fn hardest_to_answer(game: &Game, position: &Position) -> Option<Position> {
    let weighed = if game.is_costly(position) {
        2
    } else {
        MOST_WEIGHED
    };
    let difficulty = |next: &Position| {
        let (wins, moves) = (
            game.winning_moves(next).take(MOST_WEIGHED).count(),
            game.moves(next).take(MOST_WEIGHED).count(),
        );
        (moves * 1000 / wins.max(1), game.size(next))
    };
    game.moves(position).take(weighed).max_by_key(difficulty)
}
