//! The main screens stay short on a phone, in English and with five players.

use unicode_width::UnicodeWidthStr;

use super::cards::solve_in;
use super::*;
use crate::protocol::drawing;

/// How many columns of average letters an embed holds at 390 px, as measured in the demo.
const COLUMNS: usize = 44;
const COLUMNS_OF_SMALL_PRINT: usize = 52;

/// Rows and the keyboard do not count.
fn lines_of_text(seen: &Seen) -> usize {
    let screen = seen.screen();
    let embed = screen.embed.as_ref().unwrap();
    let body = embed
        .body
        .split_inclusive('\u{4}')
        .map(|part| part.split(['\u{1}', '\u{2}']).next().unwrap());
    let all = [
        screen.text.clone(),
        Some(embed.title.clone()),
        Some(body.collect()),
        embed.footer.clone(),
    ];
    let all = drawing::as_text(&Vec::from_iter(all.into_iter().flatten()).join("\n"));
    let wrapped = |line: &str| {
        let columns = if line.starts_with("-# ") { COLUMNS_OF_SMALL_PRINT } else { COLUMNS };
        let (mut lines, mut used) = (1, 0);
        for word in
            line.trim_start_matches(['-', '#', ' ']).replace(['*', '`', '\\'], "").split(' ')
        {
            let is_full = used + word.width() > columns;
            (lines, used) = if is_full {
                (lines + 1, word.width() + 1)
            } else {
                (lines, used + word.width() + 1)
            };
        }
        lines
    };
    all.lines().filter(|line| line.contains(char::is_alphanumeric)).map(wrapped).sum()
}

#[track_caller]
fn assert_within(seen: &Seen, lines: usize, buttons: usize) {
    assert!(lines_of_text(seen) <= lines, "{} lines:\n{seen}", lines_of_text(seen));
    assert!(seen.screen().buttons.concat().len() <= buttons, "too many buttons:\n{seen}");
}

#[tokio::test]
async fn a_running_board_has_three_lines() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.win_in(2).await;
    ada.start_with(
        "8049",
        Options { hard: Some(true), ..Options::default() },
        Ownership::Solo,
        false,
    )
    .await;
    ada.press(&ada.play("1234").await, HINT).await;
    assert_within(ada.board().await.shows("1 hint"), 3, 6);
    assert_within(&ada.daily(DailyKind::Words, "BATH").await, 3, 6);
    assert_within(&ada.play("romp dart").await, 3, 6);
    assert_within(&ada.open_daily(DailyKind::Logic).await, 3, 6);
    assert_within(&ada.send(Action::Puzzle(None)).await, 3, 6);
}

#[tokio::test]
async fn a_result_has_six_lines_with_a_hint_and_a_meaning() {
    let world = World::new().await;
    for (name, server) in [("Ada", Some(1)), ("Bo", None)] {
        let player = world.player(name).at(server, 1);
        player.daily(DailyKind::Words, "BATH").await;
        player.play("dart").await;
        player.send(Action::Hint(Target::Current, None)).await;
        player.play("bath").await;
        assert_within(
            player.open_daily(DailyKind::Words).await.shows("💡+2").shows("Meaning"),
            6,
            4,
        );
    }
}

/// The last card is of Monday 1 February, which crowns a week and a month, and so has a line more.
#[tokio::test]
async fn a_full_card_has_ten_lines_and_the_leaderboard_twelve() {
    let world = World::new().await;
    let players = ["Wren", "Kai", "Cass", "Leo", "Mia"].map(|name| world.player(name));
    world.wait(16 * DAY);
    for lines in [10, 10, 10, 11] {
        for (index, player) in players.iter().enumerate() {
            solve_in(player, 3 + index).await;
            player.daily(DailyKind::Words, "BATH").await;
            player
                .play(["romp tank dart part rats bats bath", "bath"][usize::from(index == 1)])
                .await;
            player.open_daily(DailyKind::Logic).await;
        }
        assert_within(&players[0].send(Action::Today).await, lines, 5);
        world.wait(DAY);
    }
    world.step_back(DAY);
    players[0].send(Action::Today).await.shows("Last month").shows("Last week");
    assert_within(&players[0].leaderboard(LeaderboardQuery::default()).await, 12, 0);
}
