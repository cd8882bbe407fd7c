//! Through a real pseudo-terminal.

use crate::sandbox::Sandbox;

#[test]
fn completion_history_pauses_and_ctrl_c() {
    let sandbox = Sandbox::with_lesson(
        "{title: T, game: take 1-3, steps: [{play: 3}, {ask: winning-move, at: 10}, {ask: who-wins, at: 4}]}",
    );
    let mut command = sandbox.command("--lessons c");
    command.env("TERM", "xterm").env("NO_COLOR", "1");
    let mut tutor = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
    for (shown, typed) in [
        ("your move> ", "ru\t\r"),
        ("On your turn", ""),
        ("your move> ", "3\r"),
        ("press Enter> ", "\r"),
        ("answer> ", "\x1b[A\r"),
        ("as many as you could", ""),
        ("answer> ", "2\r"),
        ("Question 2", ""),
        ("answer> ", "\x03"),
        ("Goodbye", ""),
    ] {
        assert!(
            !tutor.exp_string(shown).unwrap().contains("\x1b[1m"),
            "NO_COLOR was ignored"
        );
        tutor.send(typed).unwrap();
        tutor.flush().unwrap();
    }
    tutor.exp_eof().unwrap();
    let lesson = &sandbox.run("list --json --lessons c").json()[0];
    assert_eq!(
        (&lesson["hinted"], &lesson["wrong"]),
        (&1.into(), &1.into())
    );
}
