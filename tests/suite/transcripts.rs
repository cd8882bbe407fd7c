use crate::sandbox::{Run, Sandbox};

fn transcript(line: &str, typed: &str) -> String {
    Sandbox::new()
        .type_into(&format!("{line} --seed 1"), typed.replace('|', "\n"))
        .ok()
        .out
}

#[test]
fn the_first_lesson_with_mistakes() {
    insta::assert_snapshot!(transcript(
        "",
        "3|undo|2|4|hlep|1|1|1|3|first|second|first|hint|hint|hint|3|why|answer|back|skip|help|quit"
    ));
}

#[test]
fn groups_in_ascii_at_forty_columns() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "typed",
        "skip\n1 1 2\nskip\na\nskip\n9 from d\nshow groups\n8 from d\n",
    );
    let typed = std::fs::File::open(sandbox.path("typed")).unwrap();
    let out = Run::of(
        sandbox
            .command("learn 5 --ascii --seed 1")
            .env("COLUMNS", "40")
            .stdin(typed),
    )
    .ok()
    .out;
    assert!(out.is_ascii() && out.lines().all(|line| line.len() < 40));
    insta::assert_snapshot!(out);
}

#[test]
fn free_games_end_with_a_review() {
    let games = [
        ("play 6 --take 1-3", "1|1|why|undo|undo|2|1|again"),
        ("play 1 2 --misere --opponent friend", "b1|a1|b1"),
        ("play 2 2 --first choose", "maybe|second|hint|answer"),
        ("play 1 2 --first choose", "b1"),
    ];
    insta::assert_snapshot!(
        games
            .map(|(line, typed)| transcript(line, typed))
            .join("\n")
    );
}

#[test]
fn a_perfect_opponent_varies_its_winning_moves() {
    let opening = |seed: u32| {
        Sandbox::new()
            .run(&format!("play 3 5 7 --first computer --seed {seed}"))
            .ok()
            .out
    };
    let openings: std::collections::BTreeSet<String> = (0..12).map(opening).collect();
    assert_eq!(openings.len(), 3);
}

#[test]
fn colour_is_only_used_when_wanted() {
    let sandbox = Sandbox::new();
    let has_colour = |line: &str, name: &str| {
        Run::of(sandbox.command(line).env(name, "1"))
            .ok()
            .out
            .contains('\u{1b}')
    };
    assert!(
        has_colour("solve 3 --color always", "NO_COLOR") && has_colour("solve 3", "CLICOLOR_FORCE")
    );
    assert!(
        !has_colour("solve 3", "UNRELATED")
            && !has_colour("solve 3 --color never", "CLICOLOR_FORCE")
    );
}

#[test]
fn in_a_game_hints_stop_short_of_the_answer_and_a_second_answer_moves_on() {
    let hinted = transcript("learn 1", "hint|hint|hint|hint");
    assert!(
        hinted.contains("Hint 3 of 3")
            && hinted.contains("last hint")
            && !hinted.contains("So the player")
    );
    assert!(!transcript("learn 1", "answer|2|answer").contains("Question 1"));
    assert!(transcript("learn 1", "answer|answer").contains("Question 1"));
}
