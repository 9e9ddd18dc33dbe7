use super::*;
use crate::guild::word_lists::Upload;
use crate::rules::Language;

#[tokio::test]
async fn a_list_in_any_alphabet_is_played_by_its_letters_and_earns_nothing() {
    let world = World::always_restarting().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    for (secret, miss, score, typed) in [
        ("ёжик", "ЕЖИК", "🟩 3 bulls ▫️ 0 cows", "Е\u{308}ЖиК"),
        ("숫자야구", "야구숫자", "▫️ 0 bulls 🟡 4 cows", "숫자 야구"),
        ("किताब", "बताकि", "🟩 1 bull 🟡 2 cows", "किताब"),
        ("Dumbledore", "mmmmmmmmmm", "🟩 1 bull ▫️ 0 cows", "dumbledore"),
        ("Straße", "strase", "🟩 5 bulls ▫️ 0 cows", "STRAẞE"),
    ] {
        admin.upload(&format!("{secret} list"), secret).await.shows("1 word**");
        let board = ada.start_list(&format!("{}  LIST", secret.to_lowercase())).await;
        ada.guess("x").await.refuses("that has 1");

        ada.submit(&board, miss).await.shows(score);
        ada.guess(typed).await.shows("Solved in 2").hides("points");
    }

    assert_eq!(world.count("results").await, 0);
}

#[tokio::test]
async fn replacing_asks_first_and_no_change_breaks_a_running_game() {
    let world = World::always_restarting().await;
    let (admin, ada, bo) = (world.admin(), world.player("Ada"), world.player("Bo"));
    admin.upload("Pets", "cat").await;
    ada.start_list("pets").await;
    admin.upload("Pets", "42\nsea lion").await.refuses("no word to take");
    admin.upload("Pets", "%PDF").await.refuses("plain text");
    let (stale, question) =
        (admin.upload("PETS", "dog").await, admin.upload("PETS", "otter").await);
    bo.start_list("Pets").await.shows("3 letters");
    admin.press(&stale, "Yes, replace").await.refuses("has changed");
    admin.press(&question, "Yes, replace").await;
    let won = ada.play("cat").await;
    ada.press(&won, "Play again").await.shows("5 letters");

    let question = admin.administer(AdminAction::AskToDeleteList("pets".to_owned())).await;
    admin.at(Some(2), 2).press(&question, "Yes, delete").await.refuses("has changed");
    admin.press(&question, "Yes, delete").await;
    ada.press(&ada.play("otter").await, "Play again").await.refuses("no word lists");
}

#[tokio::test]
async fn autocomplete_offers_this_servers_lists_up_to_their_limit() {
    let world = World::in_every_language().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    for number in 0..25 {
        admin.upload(&format!("{number:*>32}"), "cat").await;
    }
    admin.upload("One more", "cat").await.refuses("limit is 25");
    admin.administer(AdminAction::Settings).await;
    ada.start_list("nothing").await.refuses("no list by that name");
    let choices = async |player: &Tester<'_>, typed: &str| {
        let Response::Choices(names) = player
            .send(Action::Autocomplete(crate::protocol::Completion::List, typed.to_owned()))
            .await
            .reply
            .response
        else {
            panic!()
        };
        names.len()
    };
    assert_eq!(
        [choices(&ada, "").await, choices(&ada, "4").await, choices(&ada.at(Some(2), 2), "").await],
        [25, 3, 0]
    );
}

#[tokio::test]
async fn length_and_repeats_choose_among_the_words() {
    let world = World::new().await;
    let ada = world.player("Ada");
    world.admin().upload("Pets", "cat, otter, horse").await;
    let start = |length, repeats| {
        let options = Options { length: Some(length), repeats, ..Options::default() };
        Action::Start(NewGame { options, list: Some("Pets".to_owned()), ..NewGame::default() })
    };
    ada.send(start(4, None)).await.refuses("No word in that list");
    ada.send(start(5, Some(false))).await;
    ada.guess("otter").await.refuses("more than once");
    ada.play("horse").await.shows("Solved");
}

#[tokio::test]
async fn the_widest_board_fits() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    world.admin().upload("Long", "abcdefghijkl").await;
    ada.start_list("Long").await;
    let letter = |code: u32| {
        format!("{}\u{301}\u{302}\u{303}\u{304}", char::from_u32(0x4e00 + code).unwrap())
    };
    for round in 0..20 {
        ada.play(&(0..12).map(|place| letter(round * 12 + place)).collect::<String>()).await;
    }
}

const FARM: &str = "vaca\tcow\ntoro\tbull\ngato\tcat\npato\tduck\nferrocarril\t*railway*";

#[tokio::test]
async fn letters_of_other_scripts_score_as_their_readers_expect() {
    let world = World::always_restarting().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    for (number, (secret, language, guess, expected)) in [
        ("מה", None, "עם", "▫️ 0 bulls 🟡 1 cow"),
        ("שלום", None, "חלום", "1  \u{2068}חלום\u{2069}` 🟩 3 bulls"),
        ("قَلَم", None, "قلم", "Solved"),
        ("кошка", None, "кошкa", "Solved"),
        ("молоко\u{301}", None, "молоко", "Solved"),
        ("ㄱㄴㄷ", None, "ㄱㄴㄷ", "Solved"),
        ("사과", None, "ㅅ사과", "that has 3"),
        ("ёж", Some(Language::Russian), "еж", "Solved"),
        ("árbol", Some(Language::Spanish), "arbol", "Solved"),
        ("きって", Some(Language::Japanese), "きつて", "Solved"),
    ]
    .into_iter()
    .enumerate()
    {
        let (list_name, content) = (number.to_string(), Ok(secret.into()));
        admin
            .administer(AdminAction::Upload(Upload {
                list_name,
                header: None,
                column: None,
                language,
                content,
            }))
            .await;
        ada.start_list(&number.to_string()).await;
        ada.guess(guess).await.shows(expected);
        ada.give_up().await;
    }
}

#[tokio::test]
async fn games_from_the_earlier_rules_for_letters_go_on() {
    let world = World::always_restarting().await;
    let ada = world.player("Ada");
    world.admin().upload("Old", "abc").await;
    for (stored, missed, typed) in
        [("ДО\u{301}М", "ДОМ", "дом"), ("\u{110f}\u{110f}사과배", "사과배", "ㅋㅋ사과배")]
    {
        let game = ada.start_list("Old").await.game();
        ada.play("xyz").await;
        world.sql(&format!("UPDATE games SET secret = '{stored}' WHERE id = {game}")).await;
        world.sql(&format!("UPDATE moves SET guess = '{missed}' WHERE game_id = {game}")).await;
        ada.play(typed).await.shows("Solved in 2");
    }
}

#[tokio::test]
async fn a_lesson_has_meanings_hints_and_reviews() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    world.admin().upload("Farm", FARM).await.shows("VACA · cow");
    let start = |length| {
        Action::Start(NewGame {
            options: Options { length: Some(length), ..Options::default() },
            list: Some("Farm".to_owned()),
            ..NewGame::default()
        })
    };
    let board = ada.send(start(11)).await;
    ada.press(board.hides("railway"), "Hint").await.shows(r"Meaning: \*railway\*");
    ada.play("ferrocarril").await.shows("railway");

    ada.send(start(4)).await;
    ada.play("zzzz").await;
    for text in ["Here’s a letter", "Try ", "Meaning: "] {
        ada.send(Action::Hint(Target::Current, None)).await.shows(text);
    }
    let ended = ada.give_up().await;
    ada.press(&ada.press(&ended, "Review").await, "Guess by guess").await.shows("4 → 4");
}

#[tokio::test]
async fn an_admin_picks_a_column_pages_downloads_and_opens_a_list() {
    let world = World::always_restarting().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    let rows: String = ('a'..='t').map(|letter| format!("es{letter},en{letter}\n")).collect();
    let report = admin.send_file("Farm", &format!("tier,Englisch\n{rows}")).await;
    let report = admin.press(report.shows("21 words"), "Skip the first row").await;
    assert!(ada.press(&report, "Column 2 · Englisch").await.is_refusal());
    let preview = admin.press(&report, "Column 2 · Englisch").await;
    ada.start_list("Farm").await.refuses("no word lists");
    admin
        .press(preview.shows("20 words").shows("ENA · esa").shows("ENT · est"), "Save")
        .await
        .shows("Saved");

    let lists = admin.press(&admin.administer(AdminAction::Settings).await, "Word lists").await;
    let page = admin.press(&lists, "📚 Farm").await;
    admin.press(page.hides("ENT"), "Next").await.shows("**ENT** · est");
    admin.press(&page, "Download").await.shows("word,meaning\nENA,esa\n");
    ada.start_list("Farm").await.hides("Study");
    let open = admin.press(&page, "Let players study it").await;
    let board = ada.board().await;
    ada.press(&board, "Study the list").await.shows("**ENA** · esa").hides("Download");
    admin.press(&open, "Hide it from players").await;
    ada.press(&board, "Study the list").await.refuses("no longer open for study");
}

#[tokio::test]
async fn hosts_duels_and_races_take_a_list() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    world.admin().upload("Farm", FARM).await;
    let (shape, list) = (SecretShape::default(), Some("farm".to_owned()));
    let Response::Form(form) = ada.send(Action::Host(shape, list.clone())).await.reply.response
    else {
        panic!()
    };
    let submit = |text: &str| form.action.clone().submitted(text.to_owned()).unwrap();
    let refusal = ada.send(submit("perro")).await;
    ada.fill(refusal.shows("this list’s words"), "Set a secret", "ferrocarril")
        .await
        .shows("11 letters");
    bo.play("ferrocarril").await.shows("railway");

    let duel = |strength| Action::Duel {
        shape,
        list: list.clone(),
        opponent: None,
        strength,
        is_slow: false,
    };
    ada.send(duel(Some(Default::default()))).await.refuses("no contest");
    let accepted = bo.press(ada.send(duel(None)).await.shows("4 letters"), "Accept").await;
    ada.fill(&accepted, "Set a secret", "lobo").await.refuses("this list’s words");
    ada.fill(&accepted, "Set a secret", "vaca").await;
    bo.fill(&accepted, "Set a secret", "pato").await.hides("duck");
    bo.play("vaca").await;
    ada.play("pato").await.shows("Meaning: duck").shows("Meaning: cow");
    assert_eq!(world.count("ratings").await, 0);

    let lobby = ada.send(Action::Race(shape, list)).await;
    bo.press(&lobby, "Join").await;
    ada.press(&lobby, "Start").await.shows("Farm");
    ada.give_up().await.hides("Meaning");
    bo.give_up().await.shows("Meaning");
}

#[tokio::test]
async fn no_hint_prints_the_secret_in_its_meaning() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    for (name, row, hint) in [
        ("German", "die Tasse\tZwei Tassen stehen hier.", "Zwei … stehen hier"),
        ("Kana", "たべる\t食べる", "make a guess first"),
        ("Katakana", "めがね\tメガネ (glasses)", "… \\(glasses"),
    ] {
        world.admin().upload(name, row).await;
        ada.start_list(name).await;
        ada.send(Action::Hint(Target::Current, None)).await.shows(hint);
        ada.give_up().await;
    }
}

#[tokio::test]
async fn an_admin_picks_the_meanings_and_keeps_a_word_that_is_a_slur_elsewhere() {
    let world = World::in_every_language().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    let report = admin.send_file("French", "retard\tʁətaʁ\tdelay\nchat\tʃa\tcat").await;
    let meanings = report.shows("1 word**").shows("Left out: Column 2").screen().menus[2].choices
        [1]
    .action
    .clone();
    let report = admin.send_from(Some(report.source), meanings).await;
    let kept =
        admin.press(report.shows("CHAT · cat"), "Keep them: they’re ordinary words here").await;
    admin.press(kept.shows("RETARD · delay"), "Save").await;
    let mut secrets = String::new();
    for _ in 0..2 {
        ada.start_list("French").await;
        secrets += &ada.give_up().await.to_string();
    }
    assert!(secrets.contains("**RETARD**"));
    ada.start_solo("BETTER").await;
    ada.guess("retard").await.refuses("isn’t allowed");
}

#[tokio::test]
async fn a_list_is_dealt_like_a_deck() {
    let world = World::new().await;
    let ada = world.player("Ada").at(Some(1), 2);
    world.admin().upload("Farm", "cow, pig, hen, cat").await;
    for _ in 0..20 {
        world.wait(HOUR);
        ada.start_list("Farm").await;
        ada.give_up().await;
    }
    let secrets = world.sql("SELECT secret AS value FROM games ORDER BY id").await;
    assert!(secrets.chunks(4).all(|pass| std::collections::BTreeSet::from_iter(pass).len() == 4));
    assert!(secrets.len() == 20 && secrets.windows(2).all(|pair| pair[0] != pair[1]));
}

#[tokio::test]
async fn a_plain_file_is_saved_at_once_and_can_lose_its_first_line() {
    let world = World::in_every_language().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    let saved = admin.send_file("Time", "Words\no’clock").await;
    admin
        .press(saved.shows("Saved").shows("WORDS, O'CLOCK"), "Skip the first row")
        .await
        .hides("WORDS");
    for typed in ["oclock", "o'clock"] {
        ada.start_list("Time").await.shows("6 letters");
        ada.play(typed).await.shows("The secret was **O'CLOCK**");
    }
}

#[tokio::test]
async fn a_server_keeps_one_unsaved_file_and_the_fullest_preview_fits() {
    let world = World::in_every_language().await;
    let admin = world.admin();
    let wild = "*_".repeat(20);
    let row = |first: &str| format!("{first}{}\n", format!("\t{wild}x<b>").repeat(30));
    let kinds = ["ox", "a b", "x", "hippopotamuses", "42", "?ód?", "retard", "#", ""];
    let mut file = String::from_iter(kinds.map(|kind| row(kind).repeat(7)));
    file.extend(('a'..='h').map(|letter| row(&format!("abc{letter} ({wild})"))));
    let first = admin.send_file("One", &file).await;
    admin.send_file("Two", "vaca,cow\ntoro,bull").await.shows("Nothing is saved");
    admin.press(&first, "Save").await.refuses("has changed");
    assert_eq!(world.count("list_sources").await, 1);
}
