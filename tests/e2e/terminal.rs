//! `moo play` with piped input.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::bot::{MOO, assert_outcome};

fn play(flags: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let mut command = Command::new(MOO);
    command.arg("play").args(flags.split_whitespace()).env_clear();
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_whole_game_with_mistakes() {
    let (status, output) = play(
        "--secret BATH",
        "dart\npart\nromp\npoor\nbat\nread\ntank\nrats\nbats\nbath\nmaybe\nn\n",
    );
    assert_eq!(status, 0);
    insta::assert_snapshot!(output);
}

#[test]
fn known_games_play_out() {
    for (secret, guesses, rows) in [
        (
            "8049",
            "1465\n1645\n1648",
            "1465  0 bulls  1 cow\n  2  1645  1 bull   0 cows\n  3  1648  1 bull   1 cow\n",
        ),
        ("BATH", "TOOT", "TOOT  0 bulls  1 cow\n"),
        ("DREAD", "ADDED", "ADDED  1 bull   3 cows\n"),
        ("SPEED", "ABIDE", "ABIDE  0 bulls  2 cows\n"),
    ] {
        assert_outcome(play(&format!("--secret {secret}"), guesses), 0, rows);
    }
}

#[test]
fn it_asks_for_what_the_flags_leave_open_until_the_answer_makes_sense() {
    let (status, output) = play("", "colours\nW\n9\nfive\n5\n?\nyes\n");
    assert_eq!((status, output.matches("5 letters · repeats").count()), (0, 2), "{output}");
    assert_eq!(
        (output.matches("Please type numbers").count(), output.matches("Pick a length").count()),
        (1, 2)
    );
    assert!(!play("--game words --length 6", "").1.contains("How many"));
    assert_outcome(play("", "\n"), 0, "4 digits");
}

#[test]
fn input_as_files_really_hold_it_is_read() {
    let input =
        [b"\xef\xbb\xbf1 4 6 5\r\n\xff\xfe\r\n".as_slice(), &[b'1'; 50_000], b"\n8049"].concat();
    let (_, output) = play("--secret 8049", input);
    assert!(output.contains("too long") && output.contains("Solved in 2"), "{output}");
}

#[test]
fn attempts_run_out() {
    assert_outcome(
        play("--secret 0049 --leading-zero --repeats --attempts 1", "1234\n"),
        0,
        "Out of attempts\nThe secret was 0049.",
    );
}

#[test]
fn impossible_flags_are_refused() {
    for (flags, cause) in [
        ("--game numbers --length 7", "3 to 6 digits"),
        ("--game words --leading-zero", "number games only"),
        ("--secret XQZV", "word list"),
        ("--secret 1123", "no repeats"),
        ("--game numbers --secret BATH", "played with digits"),
        ("--length 5 --secret BATH", "5 letters"),
    ] {
        assert_outcome(play(flags, ""), 2, cause);
    }
}
