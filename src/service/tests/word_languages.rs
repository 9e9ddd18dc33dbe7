use crate::common::{Redacted, Wording};
use crate::guild::WordRule;
use crate::protocol::{Action, NewGame, Setting, Target};
use crate::rules::{Kind, Language, Options, SecretShape};
use crate::testing::{Seen, Tester, World};

fn in_language(language: Language) -> Options {
    Options { language: Some(language), ..Options::default() }
}

pub async fn start(player: &Tester<'_>, options: Options) -> Seen {
    player.send(Action::Start(NewGame { options, ..NewGame::default() })).await
}

#[tokio::test]
async fn each_language_has_the_whole_word_game() {
    let world = World::always_restarting().await;
    let ada = world.player("Ada");
    for (language, secret, (miss, row), typed, foreign) in [
        (Language::Spanish, "ÁRBOL", ("sueño", "SUEÑO` ▫️ 0 bulls 🟡 1 cow"), "arbol", "кошка"),
        (Language::Russian, "КОТЁЛ", ("кошкa", "КОШКА` 🟩 2 bulls ▫️ 0 cows"), "котел", "house"),
        (
            Language::Korean,
            "사과",
            ("사람", "사람` 🟩 2 bulls 🟡 1 cow `ㅅㅏㄹㅏㅁ`"),
            "ㅅㅏㄱㅗㅏ",
            "house",
        ),
        (
            Language::Japanese,
            "しょうがつ",
            ("ショウボウ", "ショウボウ` 🟩 3 bulls ▫️ 0 cows"),
            "シヨウガツ",
            "house",
        ),
    ] {
        let board = start(&ada, Options { length: Some(5), ..in_language(language) }).await;
        world
            .sql(&format!("UPDATE games SET secret = '{secret}' WHERE id = {}", board.game()))
            .await;
        ada.guess(foreign).await.refuses("which has no");
        let letter = language.alphabet().chars().next().unwrap().to_string();
        ada.guess(&letter.repeat(6)).await.refuses("that has 6");
        ada.guess(&letter.repeat(5)).await.refuses("isn’t in my word list");
        ada.play(miss).await.shows(row);
        ada.send(Action::Hint(Target::Current, None)).await.shows("Here’s a letter");
        let won = ada.play(typed).await;
        won.shows(&format!("The secret was **{secret}**")).shows("points");
        ada.press(&won, "Review").await.shows(secret).shows("Skill");
        ada.press(&won, "Play again").await;
        ada.guess(foreign).await.refuses("which has no");
        ada.give_up().await;
    }
}

#[tokio::test]
async fn the_adversary_dodges_in_korean() {
    let world = World::always_restarting().await;
    let ada = world.player("Ada");
    start(&ada, Options { adversary: true, length: Some(5), ..in_language(Language::Korean) })
        .await;
    ada.play("사과 사람").await.hides("Solved");
    let shown = ada.give_up().await.to_string();
    let secret = shown.split("The secret was **").nth(1).unwrap();
    assert!(secret.starts_with(|syllable| ('가'..='힣').contains(&syllable)), "{shown}");
}

#[tokio::test]
async fn a_servers_language_is_for_word_games_and_not_for_a_date_whose_dailies_have_begun() {
    let world = World::new().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    world.player("Bo").solve_daily().await;
    admin.set(Setting::Rules(in_language(Language::Russian))).await.shows("Russian words");
    let of_kind = |kind| Options { kind: Some(kind), ..Options::default() };
    for (asked, rules) in [
        (Options::default(), "-# 4 digits"),
        (of_kind(Kind::Words), "-# Russian words · 4 letters"),
        (in_language(Language::English), "-# English words · 4 letters"),
        (in_language(Language::Japanese), "-# Japanese words · 5 letters"),
    ] {
        start(&ada, asked).await.shows(rules);
        ada.give_up().await;
    }
    let both = Options { kind: Some(Kind::Numbers), ..in_language(Language::Spanish) };
    start(&ada, both).await.refuses("A language is for word games");
    ada.send(Action::Daily(crate::modes::DailyKind::Words)).await.hides("Russian");
}

#[tokio::test]
async fn a_player_is_offered_their_own_language_until_the_first_guess() {
    let world = World::always_restarting().await;
    let ada = Tester { wording: Wording::for_locale("ja"), ..world.player("Ada") };
    let words = Options { kind: Some(Kind::Words), ..Options::default() };
    let (board, offer) = (start(&ada, words).await, "日本語の単語で遊ぶ");
    world.player("Bo").press(&board, offer).await.refuses("Ada");
    assert!(ada.press(&board, offer).await.shows("Japanese words · 5 letters").is_edit());
    ada.play("しょうぼう").await;
    assert!(ada.press(&board, offer).await.is_refusal());
    ada.give_up().await;
    start(&ada, in_language(Language::English)).await.hides(offer);
}

#[tokio::test]
async fn hosts_duels_and_races_take_a_language() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    world.admin().set(Setting::Word("ёлка".to_owned(), WordRule::Block)).await;
    assert!(ada.host("елка").await.is_refusal());
    ada.host("кошка").await.shows("Russian words · 5 letters");
    bo.play("кошка").await.shows("Solved");

    let shape = SecretShape { language: Some(Language::Spanish), ..SecretShape::default() };
    ada.send(Action::HostSecret(shape, None, Redacted::new("niño".to_owned()))).await;
    bo.play("niño").await.shows("NIÑO");

    let duel = ada
        .send(Action::Duel {
            list: None,
            shape,
            opponent: None,
            strength: Some(Default::default()),
            is_slow: false,
        })
        .await;
    ada.fill(&duel, "Set a secret", "cafe").await;
    ada.play("niña").await.shows("Spanish words").shows("NIÑA");

    let lobby = bo.send(Action::Race(shape, None)).await;
    ada.press(&lobby, "Join").await;
    bo.press(&lobby, "Start").await;
    bo.play("niña").await.shows("NIÑA");
}

#[test]
fn a_word_is_shown_as_it_is_written() {
    use crate::rules::{Rules, Word};
    for (language, typed, length, shown) in [
        (Language::Spanish, "ojalá", 5, "OJALÁ"),
        (Language::Spanish, "arbol", 5, "ÁRBOL"),
        (Language::Japanese, "いちょう", 4, "いちょう"),
        (Language::Japanese, "そふとくりーむ", 7, "ソフトクリーム"),
        (Language::Japanese, "ケ-キ", 3, "ケーキ"),
    ] {
        let rules = Rules::new(Options {
            kind: Some(Kind::Words),
            length: Some(length),
            language: Some(language),
            ..Options::default()
        });
        assert_eq!(Word::read_with(rules.unwrap(), typed, &[]).unwrap().as_str(), shown);
    }
}
