//! The commands that ask the solver directly: `solve` and `puzzle`.

use std::io::{self, BufReader, BufWriter, Write};

use serde::Serialize;

use super::args::{self, Solve};
use super::console::{Console, complain, quoted};
use super::failure::{CliResult, Failure};
use super::input;
use crate::doc::words::count;
use crate::doc::{Block, Doc, Text};
use crate::error::Result;
use crate::exercise::guess::{self, Finding};
use crate::games::Game;
use crate::solver::Position;
use crate::solver::period::Period;

/// JSON numbers lose precision past this.
pub(super) const LARGEST_JSON_NUMBER: u64 = 1 << 53;

fn restated(game: &Game) -> Doc {
    Doc::new()
        .with(Block::Title(Text::plain(game.title())))
        .say(game.summary())
}

fn solved(game: &Game, position: &str) -> Result<Doc> {
    let position = game.position(position)?;
    let value = game
        .value(&position)
        .map(|value| format!(" Its value is {value}."))
        .unwrap_or_default();
    let verdict = format!(
        "This is a **{}** position for the player to move.{value}",
        game.outcome(&position).adjective()
    );
    Ok(game
        .figure(&position)
        .say(verdict)
        .heading("Working")
        .then(game.full_solution(&position)))
}

pub(super) fn solve(args: &Solve, console: &Console) -> CliResult {
    let (game, position) = (args.game.game()?, args.position.join(" "));
    match (position.as_str(), args.json) {
        ("-", _) => solve_lines(&game, args.json, console),
        (_, true) => console.json(&game.solve(&position)?),
        (_, false) => console.show(&restated(&game).then(solved(&game, &position)?)),
    }
}

fn solve_lines(game: &Game, as_json: bool, console: &Console) -> CliResult {
    let (mut lines, mut out) = (
        BufReader::with_capacity(1 << 16, io::stdin()),
        BufWriter::with_capacity(1 << 16, console.stream()),
    );
    let (terminal, mut number, mut refused) = (console.terminal(), 0_u64, 0_u64);
    while let Some(line) = input::read_line(&mut lines)? {
        number += 1;
        let answer = match as_json {
            _ if line.trim().is_empty() => Ok(None),
            true => game
                .solve(&line)
                .map(|analysis| serde_json::to_string(&analysis).ok()),
            false => solved(game, &line).map(|doc| Some(terminal.render(&doc))),
        };
        refused += u64::from(answer.is_err());
        match answer {
            Ok(None) => {}
            Ok(Some(text)) => writeln!(out, "{text}")?,
            Err(error) if as_json => writeln!(out, "{}", serde_json::json!({ "error": error.0 }))?,
            Err(error) => complain(&format!("line {number}: {error}")),
        }
        // A program that waits for each answer before it asks again must get it.
        if lines.buffer().is_empty() {
            out.flush()?;
        }
    }
    out.flush()?;
    if refused == 0 {
        Ok(())
    } else {
        Err(Failure::Usage(format!(
            "{} could not be solved.",
            count(refused, "line")
        )))
    }
}

#[derive(Serialize)]
struct PuzzleJson {
    game: String,
    misere: bool,
    rule: Option<String>,
    proved: bool,
    losing: Vec<String>,
    values: Option<Period>,
    explanation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    check: Option<Check>,
}

#[derive(Serialize)]
struct Check {
    correct: bool,
    proved: bool,
    counterexample: Option<String>,
}

pub(super) fn puzzle(args: &args::Puzzle, console: &Console) -> CliResult {
    let game = args.game.game()?;
    if let Some(upto @ 100_001..) = args.upto {
        return Err(Failure::Usage(format!(
            "{upto} is past the limit of 100,000 for `--upto`."
        )));
    }
    let puzzle = game.puzzle(args.upto)?;
    let finding = args
        .check
        .as_deref()
        .map(|rule| guess::test(&game, &guess::read(rule, &game, None)?, None))
        .transpose()?;
    let answer = finding.as_ref().map_or_else(
        || puzzle.explained(),
        |finding| guess::report(&game, finding),
    );
    if !args.json {
        console.show(&restated(&game).then(answer).heading("Try it"))?;
        return console.line(&format!("\n  {}", play_command(&game)));
    }
    if puzzle
        .values
        .is_some_and(|values| values.period > LARGEST_JSON_NUMBER)
    {
        return Err(Failure::Usage(
            "The period is past the limit of 2^53 for a number in JSON. Leave out --json."
                .to_owned(),
        ));
    }
    console.json(&PuzzleJson {
        game: game.name(),
        misere: game.is_misere(),
        losing: puzzle.losing.iter().map(Position::to_string).collect(),
        rule: puzzle.rule,
        proved: puzzle.proved,
        values: puzzle.values,
        explanation: answer.prose(),
        check: finding.map(|finding| match finding {
            Finding::Holds { proved, .. } => Check {
                correct: true,
                proved,
                counterexample: None,
            },
            Finding::Counterexample(position) => Check {
                correct: false,
                proved: true,
                counterexample: Some(position.to_string()),
            },
        }),
    })
}

fn play_command(game: &Game) -> String {
    let start = game.default_start();
    format!(
        "nimtutor play {start} --game {}{}",
        quoted(game.name()),
        if game.is_misere() { " --misere" } else { "" }
    )
}
