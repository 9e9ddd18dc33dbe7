//! A reply, as its player sees it.

use std::fmt;

use crate::protocol::drawing::as_text;

use crate::common::GameId;
use crate::protocol::{
    Action, Audience, Button, MenuChoice, Reply, Request, Response, Screen, Source,
};

pub struct Seen {
    pub reply: Reply,
    /// The message that the reply posted or redrew.
    pub source: Source,
}

impl Seen {
    /// Every reply in every test is held to Discord's limits.
    pub fn new(request: &Request, reply: Reply) -> Self {
        crate::testing::assert_fits(&reply);
        let is_private =
            matches!(reply.response, Response::Refuse(_) | Response::Post(_, Audience::Player));
        let is_card = matches!(&reply.response, Response::Post(screen, _) if screen.is_card);
        let source = match reply.response {
            Response::Edit(_) => request.source.expect("only a message can be redrawn"),
            _ => Source {
                origin: Some(request.id),
                asker: Some(request.player.id),
                is_private,
                is_card,
            },
        };
        Self { reply, source }
    }

    pub fn screen(&self) -> &Screen {
        match &self.reply.response {
            Response::Post(screen, _) | Response::Refuse(screen) | Response::Edit(screen) => screen,
            other => panic!("{other:?} is no screen"),
        }
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self.reply.response, Response::Refuse(_))
    }

    pub fn is_edit(&self) -> bool {
        matches!(self.reply.response, Response::Edit(_))
    }

    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        assert!(self.to_string().contains(text), "no {text:?} in:\n{self}");
        self
    }

    /// Neither in its text, nor in a button's id or a file.
    #[track_caller]
    pub fn hides(&self, text: &str) -> &Self {
        assert!(!format!("{self}{:?}", self.reply).contains(text), "{text:?} is in:\n{self}");
        self
    }

    /// A screen that the sweeper puts in a channel.
    pub fn swept(screen: &Screen) -> Self {
        let source =
            Source { origin: None, asker: None, is_private: false, is_card: screen.is_card };
        Self { reply: Response::Post(screen.clone(), Audience::Everyone).into(), source }
    }

    #[track_caller]
    pub fn refuses(&self, cause: &str) {
        assert!(self.shows(cause).is_refusal(), "no refusal:\n{self}");
    }

    /// The numbers of the guesses on a board.
    pub fn numbers(&self) -> Vec<usize> {
        let text = String::from_iter(self.screen().embed.iter().map(|embed| as_text(&embed.body)));
        let rows = text.lines().filter(|line| line.contains(" bull"));
        rows.map(|row| {
            row.trim_start_matches(['*', '`']).split(' ').next().unwrap().parse().unwrap()
        })
        .collect()
    }

    /// The rows of a leaderboard, without their styling.
    pub fn standings(&self) -> Vec<String> {
        let text = self.to_string();
        let rows = text.lines().filter(|line| line.starts_with("`#"));
        let plain = |row: &str| row.replace(['`', '*', '🥇', '🥈', '🥉'], " ");
        rows.map(|row| plain(row).split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> Action {
        let buttons = self.screen().buttons.iter().flatten().map(|b| (&b.label, &b.action));
        let choices = self.screen().menus.iter().flat_map(|menu| &menu.choices);
        let found =
            buttons.chain(choices.map(|c| (&c.label, &c.action))).find(|(own, _)| *own == label);
        found.unwrap_or_else(|| panic!("no button {label:?} in:\n{self}")).1.clone()
    }

    pub fn game(&self) -> GameId {
        let Action::GuessForm(game) = self.button("Guess") else { unreachable!() };
        game
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.reply.response {
            Response::Form(form) => {
                writeln!(f, "(form)\n{}", form.title)?;
                form.text.iter().try_for_each(|text| writeln!(f, "{}", as_text(text)))?;
                write!(f, "{}\n{}", form.label, form.placeholder)?;
                return form.value.iter().try_for_each(|value| write!(f, "\n(filled) {value}"));
            }
            Response::Choices(names) => return write!(f, "(choices) {names:?}"),
            Response::Edit(_) => writeln!(f, "(edit)")?,
            _ => writeln!(f, "({})", if self.source.is_private { "private" } else { "public" })?,
        }
        describe(f, self.screen())?;
        self.reply
            .aside
            .iter()
            .try_for_each(|aside| writeln!(f, "(private)").and_then(|()| describe(f, aside)))?;
        self.reply.follow_up.iter().try_for_each(|follow_up| {
            writeln!(f, "(public)").and_then(|()| describe(f, &follow_up.0))
        })
    }
}

fn describe(f: &mut fmt::Formatter<'_>, screen: &Screen) -> fmt::Result {
    let Screen {
        text: note,
        embed,
        file,
        gallery,
        pings,
        role_ping,
        menus,
        channel_menu,
        buttons,
        invite,
        is_card: _,
    } = screen;
    pings.iter().try_for_each(|_| writeln!(f, "(ping)"))?;
    role_ping.iter().try_for_each(|role| writeln!(f, "(ping role {role})"))?;
    note.iter().try_for_each(|note| writeln!(f, "{note}"))?;
    if let Some(embed) = embed {
        writeln!(f, "== {} == {:?}\n{}", embed.title, embed.tone, as_text(&embed.body))?;
        embed.footer.iter().try_for_each(|footer| writeln!(f, "--\n{footer}"))?;
    }
    file.iter().try_for_each(|file| match &file.alt {
        Some(alt) => writeln!(f, "(image) {alt}"),
        None => writeln!(
            f,
            "({})\n{}",
            file.name,
            String::from_utf8_lossy(&file.bytes).replace('\r', "")
        ),
    })?;
    for portrait in gallery.iter().flat_map(|gallery| &gallery.portraits) {
        writeln!(f, "(portrait) {:?} {}", portrait.avatar, portrait.caption)?;
    }
    for MenuChoice { label, description, .. } in menus.iter().flat_map(|menu| &menu.choices) {
        writeln!(f, "<{label}> {}", description.as_deref().unwrap_or_default())?;
    }
    channel_menu.iter().try_for_each(|menu| writeln!(f, "(channels) {}", menu.placeholder))?;
    invite.iter().try_for_each(|label| writeln!(f, "(link) {label}"))?;
    let labels = |row: &Vec<Button>| {
        row.iter().map(|button| format!("[{}]", button.label)).collect::<String>()
    };
    buttons.iter().try_for_each(|row| writeln!(f, "{}", labels(row)))
}
