//! A move as a player gives it, and the reasons that it may not be made.

use super::error::GameError;
use crate::doc::words::{count, label, list};
use crate::solver::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// An amount from a heap, which the rules may not allow.
    Take { heap: usize, amount: u64 },
    /// A legal move, known by the position that it leaves.
    To(Position),
}

pub(crate) type MoveResult<T> = Result<T, MoveError>;

/// None of these costs an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MoveError {
    Unreadable,
    Number(GameError),
    Negative,
    TakesNothing,
    Adds,
    /// The rules do not allow this amount.
    Amount(u64),
    Forbidden,
    TooFew {
        heap: usize,
        amount: u64,
    },
    WhichHeap,
    NoSuchHeap,
    /// A number that is one heap's place and another's size.
    PlaceOrSize {
        number: u64,
        by_place: usize,
        by_size: usize,
    },
    SeveralHeaps,
    /// The move and its "leaving" disagree.
    LeavesOther(Position),
    TooFewForBoth(u64),
    NoSuchSquare,
    PastTarget(u64),
    /// With a step that would be allowed.
    NotHigher(u64),
    Step {
        total: u64,
        allowed: String,
    },
    WhichPins,
    PinsApart,
    NoSuchPin {
        row: usize,
    },
    ShortRow {
        row: usize,
    },
    AmountThere(u64),
    SeveralRows,
    SplitTakes(u128),
    WhichEdge,
    NoSuchEdge,
    EdgeGone(usize),
    NoSuchCut,
    WhichPieces,
    PiecesDiffer,
    /// A number that would do as the new total, and as the amount to add.
    TotalOrStep(u64),
    WhichStair,
    NoSuchStair,
    FewOnStair(usize),
    NoCoin(u64),
    CoinInTheWay(u64),
    WhichGame,
    /// With how many there are.
    NoSuchGame(usize),
    SeveralGames,
    /// What one of the games side by side says of it.
    InGame(usize, String),
}

impl From<GameError> for MoveError {
    fn from(error: GameError) -> Self {
        Self::Number(error)
    }
}

/// What a game adds to the words for a move that was not made.
pub(super) struct Wording {
    pub turn: String,
    pub how: String,
    pub position: String,
}

impl MoveError {
    pub(super) fn words(
        &self,
        at: &Position,
        Wording {
            turn,
            how,
            position,
        }: Wording,
    ) -> String {
        let heaps = at.heaps();
        match *self {
            Self::Unreadable => format!("I could not read that as a move. Type {how}."),
            Self::Number(ref error) => error.to_string(),
            Self::Negative => "You cannot take a negative number.".to_owned(),
            Self::TakesNothing => "A move must take at least one [stone].".to_owned(),
            Self::Adds => "A move cannot add anything.".to_owned(),
            Self::Amount(amount) => format!("You cannot take {amount}. {turn}"),
            Self::Forbidden => format!("The rules do not allow that. {turn}"),
            Self::TooFew { heap, amount } => too_few(heaps, heap, amount),
            Self::WhichHeap => "From which heap? Type its letter.".to_owned(),
            Self::NoSuchHeap if heaps.len() == 1 => "There is no such heap. There is only one.".to_owned(),
            Self::NoSuchHeap => {
                format!("There is no such heap. They run from A to {}.", label(heaps.len() - 1))
            }
            Self::PlaceOrSize { number, by_place, by_size } => format!(
                "Do you mean heap number {number}, which is {}, or the heap of {number}, which is {}? Use the letter.",
                label(by_place),
                label(by_size)
            ),
            Self::SeveralHeaps => "One move cannot leave that. A move takes from one heap only.".to_owned(),
            Self::LeavesOther(ref left) => format!("That move would leave {left}. Which did you mean?"),
            Self::TooFewForBoth(amount) => {
                format!(
                    "The smaller heap has only {}, so you cannot take {amount} from both.",
                    heaps.iter().min().unwrap_or(&0)
                )
            }
            Self::NoSuchSquare => {
                "One move cannot leave that. Give A, then B. Take from one, or the same number from both."
                    .to_owned()
            }
            Self::PastTarget(target) => format!("Nobody may pass {target}."),
            Self::NotHigher(step) => {
                format!("The total is already {at}. Say a higher total, or give the step like `add {step}`.")
            }
            Self::Step { total, ref allowed } => {
                format!(
                    "Going from {at} to {total} adds {}. You may add {allowed}.",
                    u128::from(total) - at.total()
                )
            }
            Self::WhichPins => format!("Which pins? Type {how}."),
            Self::PinsApart => "The pins must stand side by side.".to_owned(),
            Self::NoSuchPin { row } => {
                format!("That row has {}. Count them from 1, left to right.", count(heaps[row], "pin"))
            }
            Self::ShortRow { row } => format!("That row has only {}.", count(heaps[row], "pin")),
            Self::AmountThere(amount) => format!("You cannot take {amount} there. {turn}"),
            Self::SeveralRows => {
                "One move cannot leave that. It changes one row, into two at most.".to_owned()
            }
            Self::SplitTakes(taken) => format!("That split takes {taken}. Which did you mean?"),
            Self::WhichEdge => "Which edge? Give its letter, like `cut a`.".to_owned(),
            Self::NoSuchEdge => format!("There is no such edge. The picture has {position}."),
            Self::EdgeGone(edge) => format!("Edge {} has already gone.", label(edge).to_lowercase()),
            Self::NoSuchCut => "No one cut leaves that.".to_owned(),
            Self::WhichPieces => format!("Into which two piles? Type {how}."),
            Self::PiecesDiffer => "Those two do not add up to the pile. A split takes nothing away.".to_owned(),
            Self::TotalOrStep(number) => format!("Is {number} the new total, or what you add? Type `make {number}` or `add {number}`."),
            Self::WhichStair => "From which stair? Type its number.".to_owned(),
            Self::NoSuchStair => format!("There is no such stair. They run from 1 to {}.", heaps.len()),
            Self::FewOnStair(stair) => format!("Stair {} has {}. Move at least one, and no more than it has.", stair + 1, count(heaps[stair], "coin")),
            Self::NoCoin(square) => format!("There is no coin on {square}. They lie on {}.", list(heaps, "and")),
            Self::CoinInTheWay(square) => format!("The coin on {square} is in the way."),
            Self::WhichGame => "In which game? Type its number.".to_owned(),
            Self::NoSuchGame(games) => format!("There is no such game. They run from 1 to {games}."),
            Self::SeveralGames => "One move cannot leave that. It changes just one of the games.".to_owned(),
            Self::InGame(game, ref why) => format!("Game {}: {why}", game + 1),
        }
    }
}

fn too_few(heaps: &[u64], heap: usize, amount: u64) -> String {
    let others = list(
        (0..heaps.len())
            .filter(|&other| heaps[other] > 0)
            .take(6)
            .map(label),
        "or",
    );
    match (heaps.len(), heaps[heap]) {
        (1, size) => format!(
            "The pile has only {}, so you cannot take {amount}.",
            count(size, "[stone]")
        ),
        (_, 0) => format!(
            "Heap {} is empty, so you cannot take {amount}. Try {others}.",
            label(heap)
        ),
        (_, size) => {
            format!(
                "Heap {} has only {}, so you cannot take {amount}.",
                label(heap),
                count(size, "[stone]")
            )
        }
    }
}
