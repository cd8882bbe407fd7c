//! A game for the page: the graph of its positions, so that the script needs no game theory.

use foldhash::HashMap;
use serde::Serialize;

use super::board::{self, Gestures};
use super::help::Help;
use super::script::{Blocks, Script, Shelf};
use crate::dice::Dice;
use crate::doc::words::capital;
use crate::doc::{Doc, Table};
use crate::exercise::opponent::{Opponent, difficulty};

use crate::exercise::{First, Play};
use crate::games::Game;
use crate::render::html;
use crate::solver::Position;

/// Past this a worked line stands in for the game.
const MOST_MOVES: usize = 25_000;
const LONGEST_LINE: usize = 40;

/// A game as it can be read with scripts off.
#[derive(Serialize)]
pub(super) struct Played {
    rules: String,
    scene: String,
    worked: String,
    playable: bool,
    widget: Option<usize>,
}

#[derive(Serialize)]
struct Graph {
    frame: serde_json::Value,
    first: &'static str,
    opponent: &'static str,
    /// Whether a player who cannot move wins.
    misere: bool,
    /// Each is a position's hints, in the order that they are given.
    hints: Vec<Vec<Blocks>>,
    review: [&'static str; 4],
    /// A move in words, with `{}` for the position that it leaves; the ways to tap it; and how many nodes on it leads.
    actions: Vec<(String, Gestures, isize)>,
    start: usize,
    nodes: Vec<Node>,
}

/// A position's name, its view, how many of its moves win, its moves as indices of actions, and the index of its hints.
/// The winning moves come first, or else the one that holds out best.
#[derive(Serialize)]
struct Node(String, Vec<u64>, usize, Vec<usize>, usize);

impl Played {
    pub fn new(play: &Play, help: Help, script: &mut Script) -> Self {
        let widget = graph(play, help, script).map(|graph| script.add(&graph));
        let Play { game, start, .. } = play;
        Self {
            rules: game.summary(),
            scene: html::render(&game.figure(start)),
            worked: html::render(&worked_line(game, start)),
            playable: widget.is_some(),
            widget,
        }
    }
}

/// Every position that can be reached, each with the indices of those that it can move to.
fn explore(game: &Game, start: &Position) -> Option<(Vec<Position>, Vec<Vec<usize>>)> {
    let mut indices = HashMap::from_iter([(start.clone(), 0)]);
    let (mut positions, mut links, mut room) = (vec![start.clone()], Vec::new(), MOST_MOVES);
    while let Some(from) = positions.get(links.len()).cloned() {
        let index = |next: Position| {
            *indices.entry(next).or_insert_with_key(|next| {
                positions.push(next.clone());
                positions.len() - 1
            })
        };
        let moves: Vec<usize> = game.moves(&from).take(room + 1).map(index).collect();
        room = room.checked_sub(moves.len())?;
        links.push(moves);
    }
    // In sorted order a move leads the same number of nodes on from most positions, so most moves share an action.
    let mut sorted: Vec<(Position, usize)> = indices.into_iter().collect();
    sorted.sort_unstable();
    let mut ranks = vec![0; sorted.len()];
    sorted.iter().enumerate().for_each(|(rank, (_, index))| ranks[*index] = rank);
    Some(
        sorted
            .into_iter()
            .map(|(position, index)| (position, links[index].iter().map(|&next| ranks[next]).collect()))
            .unzip(),
    )
}

fn graph(play: &Play, help: Help, script: &mut Script) -> Option<Graph> {
    let Play { game, start, .. } = play;
    let frame = board::frame(&game.board(start, start), script)?;
    let (positions, links) = explore(game, start)?;
    let loses: Vec<bool> = positions.iter().map(|position| game.loses(position)).collect();
    let wins: Vec<usize> =
        links.iter().map(|moves| moves.iter().filter(|&&next| loses[next]).count()).collect();
    let hardness: Vec<_> = (0..positions.len())
        .map(|index| difficulty(wins[index], links[index].len(), game.size(&positions[index])))
        .collect();
    let (hints, hints_at) = help.shelve(play, &positions, script);
    let mut actions = Shelf::default();
    let node = |(index, from): (usize, &Position)| {
        let mut moves = links[index].clone();
        moves.sort_by_key(|&next| std::cmp::Reverse((loses[next], hardness[next])));
        let with_action = |next: usize| {
            let words = game.narrate(from, &positions[next]);
            let words = words
                .strip_suffix(&game.phrase(&positions[next]))
                .map_or(words.clone(), |start| format!("{start}{{}}"));
            let gestures = Gestures(game.gestures(from, &positions[next], start));
            actions.index((words, gestures, next as isize - index as isize))
        };
        Node(
            game.phrase(from),
            game.view(from, start),
            wins[index],
            moves.into_iter().map(with_action).collect(),
            hints_at[index],
        )
    };
    let nodes = positions.iter().enumerate().map(node).collect();
    Some(Graph {
        frame,
        first: name(&First::NAMED, play.first)?,
        opponent: name(&Opponent::NAMED, play.opponent)?,
        misere: game.is_misere(),
        hints,
        review: [
            "The game turned at move {number}. The way to win was to {best}.",
            "The sure way at move {number} was to {best}.",
            "There was never a winning move to find.",
            "You never let the win slip.",
        ],
        actions: actions.in_order(),
        start: positions.binary_search(start).ok()?,
        nodes,
    })
}

fn name<T: PartialEq>(named: &[(&'static str, T)], wanted: T) -> Option<&'static str> {
    named.iter().find(|(_, item)| *item == wanted).map(|(name, _)| *name)
}

fn worked_line(game: &Game, start: &Position) -> Doc {
    let mut dice = Dice::new(0, &["worked line"]);
    let line: Vec<Position> =
        std::iter::successors(Some(start.clone()), |from| Opponent::Perfect.choose(game, from, &mut dice))
            .take(LONGEST_LINE + 1)
            .collect();
    let round = |first: usize| {
        (first..first + 2)
            .map(|turn| {
                line.get(turn..turn + 2)
                    .map_or_else(String::new, |pair| capital(&game.narrate(&pair[0], &pair[1])))
            })
            .collect()
    };
    let winner = if game.loses(start) { "second" } else { "first" };
    let opening =
        if line.len() > LONGEST_LINE { "Here is how such a game might begin." } else { "Here is one way." };
    Doc::new()
        .say(format!("The **{winner}** player can always win. {opening}"))
        .table(Table::new(&["First player", "Second player"], (0..line.len() - 1).step_by(2).map(round)))
}
