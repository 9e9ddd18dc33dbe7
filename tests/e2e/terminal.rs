//! `moo play` with piped input, and `moo solve`.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::bot::{MOO, assert_outcome};

fn play(flags: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    moo(&format!("play {flags}"), input)
}

fn moo(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let mut command = Command::new(MOO);
    command.args(arguments.split_whitespace()).env_clear();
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
    let (status, output) = play("", "colours\nW\n9\nfive\n5\n/giveup\nyes\n");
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

#[test]
fn hints_and_a_review() {
    insta::assert_snapshot!(play("--secret 8049", "1465\n?\n?\n1645\n?\n8094\n8049\nr\nn\n").1);
}

#[test]
fn a_friends_rare_word_stays_among_the_words_that_fit() {
    assert_outcome(play("--secret aback", "black\naback\nr\n"), 0, "11,567 →");
}

#[test]
fn moo_cracks_a_number_and_finds_a_slip() {
    assert_outcome(
        play("--crack", "3 1\nwhat\n0 0\n?\n0 0\nu\nu\n4b0c\n"),
        0,
        "Cracked on the first guess",
    );
    let (_, output) = play("--crack", "0 0\n0 0\n8049\n");
    assert!(
        output.contains("one of them slipped")
            && output
                .contains("guess 1, 1234, as 0 bulls and 0 cows, but it has 0 bulls and 1 cow"),
        "{output}"
    );
}

#[test]
fn solve_prints_the_whole_strategy() {
    for (flags, lines, summary) in [
        ("", 4536, "total 23283 guesses over 4536 secrets, mean 5.1329, worst 7"),
        ("--leading-zero", 5040, "total 26274 guesses over 5040 secrets, mean 5.2131, worst 7"),
    ] {
        let (_, output) = moo(&format!("solve --all {flags}"), "");
        assert_eq!((output.lines().count(), output.lines().last()), (lines + 1, Some(summary)));
        assert!(output.lines().any(|line| line.starts_with("8049: ") && line.ends_with(" 8049")));
    }
}

#[test]
fn solve_answers_clues_under_any_rules() {
    for (arguments, status, text) in [
        ("", 0, "4,536 numbers still fit.\nTry 1234: on average, no guess wins sooner."),
        ("1234=2,2", 0, "6 numbers still fit.\n1243 1324 1432 2134 3214 4231\n"),
        ("--repeats --leading-zero 000000=5,0", 0, "54 numbers"),
        ("rats=2,0 bats=3,0 moth=2,0", 0, "Only 1 common word still fits.\nBATH"),
        ("1234=0,0 5678=1,1 1235=2,0", 2, "contradict each other: 1234=0,0 1235=2,0"),
        ("1234=3,1", 2, "No secret can give this clue: 1234=3,1"),
        ("1234=1,0 5678", 2, "Clue 2: Write it as"),
        ("1123=1,0", 2, "Clue 1: 1 appears more than once"),
        ("--all --length 5", 2, "four distinct digits"),
    ] {
        assert_outcome(moo(&format!("solve {arguments}"), ""), status, text);
    }
}

#[tokio::test]
async fn the_terminal_follows_the_systems_language() {
    let bot = crate::bot::Bot::stopped().await;
    for (variable, locale, text) in
        [("LANG", "ru_RU.UTF-8", "цифр"), ("LC_ALL", "es_MX", "toro"), ("LANG", "C", "digits")]
    {
        let mut command = bot.command(crate::bot::MOO);
        crate::bot::assert_outcome(
            crate::bot::outcome(command.env(variable, locale).args(["play", "--game", "numbers"]))
                .await,
            0,
            text,
        );
    }
}
