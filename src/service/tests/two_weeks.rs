//! Five friends over two weeks, with a restart every day.

use super::cards::{league, solve_in};
use super::slow_duels::slow_challenge;
use super::*;
use crate::common::MessageId;
use crate::service::jobs::finish_call;

/// Ada plays well and misses one day a week. Bo plays every day, a little worse. Cy gets a reminder
/// on the days that she skips. Di and Ed play a slow duel, at a move a day.
#[tokio::test]
async fn five_friends_keep_a_habit() {
    let world = World::new().await;
    let [ada, bo, cy, di, ed] = ["Ada", "Bo", "Cy", "Di", "Ed"].map(|name| world.player(name));
    world.wait(5 * DAY + 10 * MINUTE);
    assert_eq!(world.utc_day().weekday(), 0);
    let at_eight = PostOptions { hour: Some(8), role: None };
    world.admin().administer(AdminAction::DailyPost(Some(ChannelId(1)), at_eight)).await;
    let (di, ed) = (di.at(Some(1), 2), ed.at(Some(1), 2));
    let duel = ed.press(&slow_challenge(&di, &ed).await, "Accept").await;
    di.fill(&duel, "Set a secret", "2759").await;
    ed.fill(&duel, "Set a secret", "8049").await;
    let mut moves = ["1234", "1234", "1235", "1235", "1236", "8049"]
        .into_iter()
        .zip([&ed, &di].into_iter().cycle());

    let (mut offers, mut reminded) = (Vec::new(), Vec::new());
    for day in 0..=14 {
        world.restart().await;
        let mut swept = world.sweep().await;
        assert_eq!(swept.posts.len(), 1, "day {day}");
        let card = Seen::posted(&swept.posts[0]);
        finish_call(&world.service(), swept.posts.remove(0), Ok(Some(MessageId(500 + day))))
            .await
            .unwrap();
        reminded.extend(swept.reminders.iter().map(|_| day));
        if day > 0 {
            card.shows(&format!("solved here: **{day}**")).shows(if day % 7 == 4 {
                "best: Bo"
            } else {
                "best: Ada"
            });
        }
        match day {
            7 | 14 => card.shows("Last week’s league went to **Ada** (points: 36)"),
            _ => card.hides("👑"),
        };
        if let Some((guess, player)) = moves.next() {
            assert_eq!(player.play(guess).await.screen().pings.len(), 1);
        }
        if day == 14 {
            break;
        }

        if day % 7 != 3 {
            solve_in(&ada, 4).await;
        }
        solve_in(&bo, 6).await;
        if day < 4 {
            let won = solve_in(&cy, 8).await;
            if won.to_string().contains("[Remind me]") {
                offers.push(day);
                cy.press(&cy.press(&won, "Remind me").await, "+1 h").await;
            }
        }
        world.wait(5 * SECOND);
        let redraws = world.sweep().await.redraws;
        Seen::swept(
            &redraws
                .iter()
                .find(|(board, _)| board.message == Some(MessageId(500 + day)))
                .unwrap()
                .1,
        )
        .shows("Bo · 6 guesses");
        world.wait(HOUR);
        let swept = world.sweep().await;
        reminded.extend(swept.reminders.iter().map(|_| day));
        if day == 5 {
            cy.press(&Seen::posted(&swept.reminders[0]), "Stop reminders").await;
        }
        world.wait(23 * HOUR - 6 * SECOND);
    }

    assert_eq!((offers, reminded), (vec![2], vec![4, 5]));
    assert_eq!(league(&ada, Period::Month).await, [""; 0]);
    assert_eq!(league(&ada, Period::All).await, ["#1 72 Ada", "#2 60 Bo", "#3 12 Cy"]);
    assert_eq!(ada.leaderboard(by(Measure::Streak)).await.standings(), ["#1 14 Bo", "#2 3 Ada"]);
    assert_eq!(
        ada.leaderboard(by(Measure::Rating)).await.standings(),
        ["#1 1579 Di", "#2 1421 Ed"]
    );
    ada.stats().await.shows("✅✅✅▫️✅✅✅\n✅✅✅▫️✅✅✅\n▫️").shows("best **4**");
}
