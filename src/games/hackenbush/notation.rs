//! How Hackenbush's pictures and cuts are written.

use super::misere::MOST_EDGES as MOST_SEARCHED;
use super::{Hackenbush, Walk, cut, edge_cut, label, read_edge, standing, tally, unordered};
use crate::doc::words::{self, read_label};
use crate::games::MoveError::{self, Unreadable};
use crate::games::error::{GameError, Result};
use crate::games::notation::{MOST_HEAPS, items, tidy};
use crate::games::{Move, MoveResult, Notation};
use crate::solver::{Edge, Ending, Position, Rules};

impl Notation for Hackenbush {
    fn name(&self) -> String {
        "hackenbush".to_owned()
    }

    fn choice(&self) -> String {
        "cut one edge. Anything that no longer reaches the ground falls away.".to_owned()
    }

    fn goal(&self, ending: Ending) -> String {
        format!("Whoever makes the last cut {}.", ending.last_move_verb())
    }

    fn has_heaps(&self) -> bool {
        false
    }

    fn read_position(&self, text: &str) -> Result<Position> {
        let edge = |word: &str| match read_edge(word) {
            Some(ends) => Ok(Edge {
                ends,
                standing: true,
            }),
            None => Err(GameError::NotAnEdge(word.to_owned())),
        };
        match tidy(text).as_str() {
            "" => Err(GameError::NoEdges),
            "empty" => Ok(Position::Graph(Vec::new())),
            edges => items(edges)
                .map(edge)
                .collect::<Result<_>>()
                .map(Position::Graph),
        }
    }

    fn admit(&self, position: &Position, ending: Ending) -> Result<()> {
        let edges = position.edges();
        if !matches!(position, Position::Graph(_)) {
            return Err(GameError::NeedsEdges);
        }
        if edges.len() > MOST_HEAPS {
            return Err(GameError::ManyEdges(edges.len()));
        }
        if ending == Ending::Misere && edges.len() > MOST_SEARCHED {
            return Err(GameError::NeedsSearch {
                game: self.title(),
                pieces: "edges",
                limit: MOST_SEARCHED as u64,
                found: edges.len() as u128,
            });
        }
        match edges
            .iter()
            .zip(Walk::of(edges).edges)
            .find(|(edge, found)| edge.standing && found.is_none())
        {
            Some((Edge { ends: (a, b), .. }, _)) => Err(GameError::InTheAir(*a, *b)),
            None => Ok(()),
        }
    }

    fn phrase(&self, position: &Position) -> String {
        match position.total() {
            0 => "bare ground".to_owned(),
            1 => format!("edge {}", words::join(standing(position).map(label), " ")),
            2..=12 => format!("edges {}", words::join(standing(position).map(label), " ")),
            many => format!("{many} edges"),
        }
    }

    fn describe(&self, from: &Position, to: &Position) -> String {
        format!("cut {}", label(edge_cut(from, to)))
    }

    fn read_move(&self, position: &Position, text: &str) -> MoveResult<Move> {
        let text = tidy(
            text.split("leaving")
                .next()
                .filter(|cut| !cut.trim().is_empty())
                .unwrap_or(text),
        );
        if ["a branch", "a line", "a edge"]
            .iter()
            .any(|any| text.ends_with(any))
        {
            return Err(MoveError::WhichEdge);
        }
        let filler = [
            "i", "cut", "chop", "snip", "edge", "branch", "line", "off", "down", "the",
        ];
        let words: Vec<&str> = items(text.trim_end_matches('.'))
            .filter(|word| !filler.contains(word) && !crate::games::is_move_filler(word))
            .collect();
        let edges = position.edges();
        let index = match *words.as_slice() {
            // "i" is filler in "I cut b", but on its own it is the ninth edge.
            [] if text.ends_with('i') => 8,
            ["leave" | "leaving", "empty" | "nothing"] => {
                return self
                    .move_to(position, &Position::Graph(Vec::new()))
                    .map(Move::To);
            }
            ["leave" | "leaving", ref left @ ..] | ref left @ [_, _, ..] => {
                let left = left.iter().map(|word| {
                    Some(Edge {
                        ends: read_edge(word)?,
                        standing: true,
                    })
                });
                return self
                    .move_to(
                        position,
                        &Position::Graph(left.collect::<Option<_>>().ok_or(Unreadable)?),
                    )
                    .map(Move::To);
            }
            [word] => match read_edge(word) {
                Some(ends) => standing(position)
                    .find(|&index| unordered(edges[index].ends) == unordered(ends))
                    .unwrap_or(edges.len()),
                None if word.parse::<u64>().is_ok() => {
                    return Err(MoveError::WhichEdge);
                }
                None => read_label(word)
                    .filter(|&index| word.len() == 1 || index < edges.len())
                    .ok_or(Unreadable)?,
            },
            [] => return Err(Unreadable),
        };
        match edges.get(index) {
            Some(edge) if edge.standing => Ok(Move::To(cut(position, index))),
            Some(_) => Err(MoveError::EdgeGone(index)),
            None => Err(MoveError::NoSuchEdge),
        }
    }

    fn move_to(&self, position: &Position, wanted: &Position) -> MoveResult<Position> {
        let left = tally(wanted);
        self.moves(position)
            .find(|next| tally(next) == left)
            .ok_or(MoveError::NoSuchCut)
    }

    fn move_help(&self, _: &Position) -> String {
        "the letter of the edge to cut".to_owned()
    }
}
