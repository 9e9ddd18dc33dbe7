use super::*;
use crate::common::say;

fn speaks(seen: &Seen, tag: &str, key: &str) {
    seen.shows(&say!(Wording::find(tag).unwrap(), key));
}

#[tokio::test]
async fn private_replies_follow_the_player_and_public_boards_the_server() {
    let world = World::new().await;
    let [ru, ja, ko] = ["ru", "ja", "ko"].map(|tag| Wording::find(tag).unwrap());
    let [ada, bo] =
        ["Ada", "Bo"].map(|name| Tester { wording: ru, server_wording: ja, ..world.player(name) });
    speaks(&ada.start().await, "ja", "button-guess");
    speaks(&ada.guess("1").await, "ru", "refuse-free");
    speaks(&ada.send(Action::Daily(DailyKind::Numbers)).await, "ru", "button-guess");
    speaks(&ada.at(None, 2).start().await, "ru", "button-guess");

    world.admin().set(Setting::Language(Some(ko))).await;
    speaks(&bo.start().await, "ko", "button-guess");
    bo.press(&ada.challenge(&bo).await, &say!(ko, "button-accept")).await;
    world.wait(10 * MINUTE);
    speaks(&redrawn(&world).await, "ko", "duel-expired");
    world.admin().set(Setting::Language(None)).await;
    speaks(&bo.leaderboard(by(Measure::Wins)).await, "ja", "leaderboard-empty");
}

#[tokio::test]
async fn each_language_scores_in_its_own_terms_and_says_that_the_words_are_english() {
    let world = World::new().await;
    for (tag, row) in [
        ("en", "🟩 1 bull 🟡 2 cows"),
        ("ru", "1 бык 🟡 2 коровы"),
        ("zh-TW", "1A 🟡 2B"),
        ("ko", "1S 🟡 2B"),
        ("ja", "1 Hit 🟡 2 Blow"),
        ("es", "1 toro 🟡 2 vacas"),
    ] {
        let player =
            Tester { wording: Wording::find(tag).unwrap(), ..world.player(tag).at(None, 2) };
        player.start_solo("BATH").await;
        let board = player.play("TABS").await;
        board.shows(row);
        if tag != "en" {
            board.shows(&crate::view::phrases::language_name(
                player.wording,
                crate::rules::Language::English,
            ));
        }
    }
}

#[test]
fn russian_has_three_plurals() {
    let guesses =
        [1, 2, 5, 21].map(|count| say!(Wording::find("ru").unwrap(), "bulls", count = count));
    assert_eq!(guesses, ["1 бык", "2 быка", "5 быков", "21 бык"]);
}

#[test]
fn a_locale_gets_the_language_that_covers_it() {
    let tags = ["es-419", "es-ES", "zh-TW", "zh-CN", "en-GB", "kok", "ru-RU", ""]
        .map(|locale| Wording::for_locale(locale).tag());
    assert_eq!(tags, ["es", "es", "zh-TW", "en", "en", "en", "ru", "en"]);
}
