//! The solver: large heaps, long periods, and the largest input under each limit.

use crate::bench::Bench;

const HUGE: &str = "1000000000000000000";

fn solve(bench: &Bench, case: &str, game: &str, position: &str) {
    bench.ours(case, &["solve", "--game", game, position]);
}

fn edges(ends: impl IntoIterator<Item = (u32, u32)>) -> String {
    ends.into_iter().map(|(a, b)| format!("{a}-{b} ")).collect()
}

pub fn large_heaps(bench: &Bench) {
    bench.ours("`--version`", &["--version"]);
    for game in ["take 2,5,7", "kayles", "dawson", "wythoff"] {
        let other_heap = if game == "wythoff" { " 999" } else { "" };
        for (name, heap) in [("1,000", "1000"), ("10^18", HUGE)] {
            solve(
                bench,
                &format!("{game} at {name}"),
                game,
                &format!("{heap}{other_heap}"),
            );
        }
    }
}

pub fn limits(bench: &Bench) {
    for (takes, period) in [("6,10,35,39,45", "22,386"), ("3,20,30,47,50", "92,509")] {
        bench.ours(
            &format!("Proving that take {takes} has period {period}"),
            &["puzzle", "--json", "--take", takes],
        );
    }
    let most = format!("{} ", u64::MAX);
    let all_but_500 = "take 1-499,501-1000";
    for (case, game, position) in [
        ("Nim, 1,000 heaps near 2^64", "nim", most.repeat(999) + "7"),
        (
            "Kayles, 1,000 rows near 2^64",
            "kayles",
            most.repeat(999) + "7",
        ),
        (
            "A list of 999 takes, 1,000 heaps near 2^64",
            all_but_500,
            most.repeat(999) + "7",
        ),
        (
            "A list with no period in reach, at 100,000",
            "take 120,461,539,880,1000",
            "100000".to_owned(),
        ),
        (
            "take squares, 1,000 heaps of 100,000",
            "take squares",
            "100000 ".repeat(999) + "7",
        ),
        ("octal 0.007 at 20,000", "octal 0.007", "20000".to_owned()),
        (
            "octal 0.16171617, 1,000 rows of 20,000",
            "octal 0.16171617",
            "20000 ".repeat(999) + "7",
        ),
        (
            "Hackenbush, a stalk of 1,000",
            "hackenbush",
            edges((0..1000).map(|joint| (joint, joint + 1))),
        ),
        (
            "Hackenbush, a ring of 1,000",
            "hackenbush",
            edges((0..1000).map(|joint| (joint, (joint + 1) % 1000))),
        ),
        ("Misère Kayles, 30 pins", "misere kayles", "30".to_owned()),
        (
            "Misère Hackenbush, 16 twigs",
            "misere hackenbush",
            edges((1..=16).map(|tip| (0, tip))),
        ),
    ] {
        solve(bench, case, game, &position);
    }
    bench.ours(
        "`puzzle --game wythoff --upto 100000`",
        &["puzzle", "--game", "wythoff", "--upto", "100000"],
    );
    let mut positions = String::new();
    for n in 0..100_000 {
        positions += &format!("{} {} {}\n", n % 10, n / 10 % 16, n / 160 % 20);
    }
    bench.write("input", &positions);
    bench.ours(
        "`solve - --json`, 100,000 Nim positions",
        &["solve", "-", "--json"],
    );
}

pub fn steps(bench: &Bench) {
    for (game, step) in [
        (
            "kayles",
            "claim: losing exactly when 0 winning moves, over: 1-100000",
        ),
        (
            "kayles",
            "claim: winning exactly when the number of winning moves is odd or at least 2, over: 1-100000",
        ),
        (
            "kayles",
            "ask: winning-move, from: 1-100000, where: an odd number of winning moves",
        ),
        (
            "take squares",
            "claim: losing exactly when 0 winning moves, over: 1-100000",
        ),
        (
            "octal 0.007",
            "claim: losing exactly when 0 winning moves, over: 1-20000",
        ),
        (
            "misere hackenbush",
            "ask: winning-move, from: pictures of 16 edges",
        ),
        (
            "misere hackenbush",
            "ask: find-the-blunder, from: trees of 16 edges",
        ),
        (
            "misere kayles",
            "claim: winning when it has a winning move, over: 5 heaps of 0-6",
        ),
    ] {
        bench.write(
            "step.yaml",
            &format!("{{title: T, game: {game}, steps: [{{{step}}}]}}"),
        );
        bench.ours(&format!("{game}, `{step}`"), &["check", "step.yaml"]);
    }
}

pub fn beside_ogsolve(bench: &Bench) {
    // In octal, take 2,5,7 is 0.0300303.
    for (game, code, heap) in [
        ("kayles", "0.77", "20000"),
        ("take 2,5,7", "0.0300303", "10000000"),
    ] {
        solve(bench, &format!("nimtutor, {game} at {heap}"), game, heap);
        bench.time(
            &format!("`ogsolve {code} -n {heap}`"),
            "ogsolve",
            &[code, "-n", heap],
        );
        bench.time(
            &format!("`ogsolve {code} -n 255`"),
            "ogsolve",
            &[code, "-n", "255"],
        );
    }
}
