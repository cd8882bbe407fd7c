//! Learn and teach the game of Nim, with every answer checked by a solver.
//!
//! This crate is mostly a program. As a library it offers a [`Game`] and its [`Analysis`], a checked
//! [`Course`], and a [`Tutor`] that teaches one a line at a time.
//!
//! ```
//! let nim: nimtutor::Game = "nim".parse()?;
//! let analysis = nim.solve("3 4 5")?;
//! assert_eq!(analysis.outcome, nimtutor::Outcome::Win);
//! assert_eq!(analysis.winning_moves[0].description, "take 2 from A");
//! # Ok::<(), nimtutor::Error>(())
//! ```
#![warn(missing_docs)]

#[cfg(test)]
mod arbitrary_input;
mod cli;
mod dice;
mod doc;
mod error;
mod exercise;
mod games;
mod lesson;
mod publish;
mod render;
mod session;
mod solver;
mod tutor;

pub use cli::run;
pub use error::Error;
pub use games::{Analysis, Game, WinningMove};
pub use lesson::Course;
pub use solver::Outcome;
pub use tutor::{Reply, Tutor};
