use nimtutor::{Game, Outcome};

use crate::sandbox::{Sandbox, run};

#[test]
fn known_positions() {
    for line in include_str!("../fixtures/positions.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        let [game, position, outcome, value, moves] =
            line.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let analysis = game.parse::<Game>().unwrap().solve(position).unwrap();
        let left: Vec<&str> = analysis
            .winning_moves
            .iter()
            .map(|winning| winning.position.as_str())
            .collect();
        assert_eq!(analysis.outcome == Outcome::Win, outcome == "win", "{line}");
        assert!(
            value.is_empty()
                || analysis
                    .value
                    .map_or("null".to_owned(), |value| value.to_string())
                    == value,
            "{line}"
        );
        assert!(
            moves.is_empty() || left.join("; ") == moves,
            "{line}: {left:?}"
        );
    }
}

#[test]
fn spellings_of_a_game_have_one_canonical_form() {
    for (canonical, spellings) in [
        (
            "take 1-3",
            "Take 1–3|take 1..3|take 1,2,3|take [3, 2, 1]|take up to 3|take 1 to 3|TAKE  1 - 3|take 1, 2 or 3",
        ),
        ("take 1,3,4", "take 4 3 1|take {1,3,4}|take 1,3-4"),
        ("take exactly 5", "take exactly five|take 5-5"),
        ("misere nim", "Misère Nim|misere"),
        (
            "race to 100 by 1-10",
            "Race to 100 by 1..10|race to 100 by up to 10",
        ),
        ("kayles", "octal 0.77|octal .770"),
        ("dawson", "Dawson's chess|octal 0.137"),
    ] {
        for spelling in spellings.split('|') {
            assert_eq!(spelling.parse::<Game>().unwrap().to_string(), canonical);
        }
    }
    assert_eq!(run("solve \"(3, 4,5)\" --json").json()["position"], "3 4 5");
}

#[test]
fn nonsense_is_refused_by_name() {
    let lines = [
        "3 --take 0",
        "3 --take -5",
        "3 --take 5",
        "3 --take \"\"",
        "3 --take 3-1",
        "3 --game \"octal 0.8\"",
        "3 --game \"octal 0.0\"",
        "3 --game wytoff",
        "3 --game chess",
        "1 2 3 --game wythoff",
        "0-1 2-3 --game hackenbush",
        "3 --game hackenbush",
        "1,000",
        "1 000 000 --take 1-3",
        "\"1\u{202f}500\"",
        "3 --take 1,000",
        "2^64",
        "",
        "-5",
        "3 x",
        "2.5",
        "18446744073709551616",
        "101 --game \"race to 100 by 1-10\"",
        "0 --game \"race to 100\"",
    ];
    let refusal = |line: &str| {
        let run = run(&format!("solve {line}"));
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{line}");
        format!("solve {line}\n{}", run.err)
    };
    insta::assert_snapshot!(lines.map(refusal).join("\n"));
}

#[test]
fn a_power_is_a_number_and_a_race_needs_no_position() {
    assert_eq!(
        run("solve 10^18 2^3 --json").json()["position"],
        "1000000000000000000 8"
    );
    assert_eq!(run("solve 1 500 --json").json()["position"], "1 500");
    let race = run("solve --game \"race to 10^2 by 1-10\" --json").json();
    assert_eq!(
        (&race["position"], &race["winning_moves"][0]["position"]),
        (&"0".into(), &"1".into())
    );
}

#[test]
fn the_working_is_a_teachers() {
    let lines = [
        "3 5 7",
        "1 1 4 --misere",
        "23 --take 1-3",
        "4 1 --take 1-3",
        "5 7 --take 1-3 --misere",
        "17 36 --game wythoff",
        "40 --game \"race to 100 by 1-10\"",
        "4 3 --game wythoff",
        "6 --game kayles",
        "0-1 1-2 2-2 1-3 0-4 4-5 4-5 --game hackenbush",
    ];
    insta::assert_snapshot!(
        lines
            .map(|line| run(&format!("solve {line}")).ok().out)
            .join("\n")
    );
}

#[test]
fn a_bad_line_does_not_stop_the_others() {
    let run = Sandbox::new().type_into("solve - --json", b"3 4 5\r\n\xff\n1 1");
    let lines: Vec<serde_json::Value> = run
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!((run.status, lines.len()), (2, 3));
    assert!(
        lines[0]["outcome"] == "win"
            && lines[1]["error"].is_string()
            && lines[2]["outcome"] == "lose"
    );
}

#[test]
fn at_most_a_hundred_moves_are_listed() {
    let analysis = run(&format!("solve {} --json", "1 ".repeat(101))).json();
    assert_eq!(
        (
            analysis["winning_moves"].as_array().unwrap().len(),
            &analysis["all_moves_listed"]
        ),
        (100, &false.into())
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (sandbox, (reader, writer)) = (Sandbox::new(), std::io::pipe().unwrap());
    drop(reader);
    assert_eq!(
        crate::sandbox::Run::of(
            sandbox
                .command("puzzle --take 1-3 --upto 100000")
                .stdout(writer)
        )
        .ok()
        .err,
        ""
    );
}

#[test]
fn every_picture_of_up_to_a_dozen_edges_is_drawn() {
    let mut state = 1_u64;
    let mut below = |bound: u64| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) % bound
    };
    let mut pictures = String::new();
    for picture in 0..400 {
        let (edges, joints) = (4 + picture % 9, 2 + below(3) + picture % 9 / 3);
        for edge in 1..=edges {
            let tip = if edge <= joints {
                edge
            } else {
                below(joints + 1)
            };
            pictures += &format!("{}-{tip} ", below(edge.min(joints + 1)));
        }
        pictures += "\n";
    }
    let out = Sandbox::new()
        .type_into("solve - --game hackenbush", pictures)
        .ok()
        .out;
    assert_eq!(out.lines().filter(|line| line.contains('╧')).count(), 400);
    assert!(out.contains("only crosses"));
}

#[test]
fn the_working_for_a_large_heap_names_the_period() {
    let words = run("solve 1000000000000 --game kayles").ok().words();
    assert!(words.contains("repeat every 12 from size 71 on") && words.contains("one of 76."));
}
