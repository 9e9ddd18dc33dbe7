//! The foot of a finished game's board: how it went, and what it earned.

use super::logic;
use super::modes::offers_assist;
use crate::common::{Wording, say};
use crate::modes::{EndView, GameView, Outcome, Ownership};
use crate::ranking::Credit;
use crate::view::coach;
use crate::view::dailies::hint_mark;
use crate::view::parts::phrases::{ended_by, reveal, verdict};
use crate::view::parts::rows::ASSIST;
use crate::view::parts::text::{SHORT_NAME, join, name, small_print, tenths};

const HELPERS_NAMED: usize = 5;

pub fn ending(wording: Wording, game: &GameView<'_>, end: &EndView) -> Vec<String> {
    let mode = game.setup.mode;
    let is_won = end.outcome == Outcome::Won;
    let verdict = logic::verdict(wording, end).filter(|_| mode.properties().has_one_answer);
    let verdict = verdict.unwrap_or_else(|| self::verdict(wording, end.outcome, game.turns.len()));
    let verdict =
        verdict + &mode.daily().map(|_| hint_mark(game.hints.charged())).unwrap_or_default();
    let mut lines =
        vec![if is_won { format!("### 🎉 {verdict}") } else { format!("**{verdict}**") }];
    lines.extend(ended_by(wording, end.ended_by.as_ref()));
    if end.secret.is_none() {
        let key = if mode.cup().is_some() { "cup-sealed" } else { "board-sealed" };
        lines.extend((!is_won).then(|| say!(wording, key)));
        return lines;
    }
    lines.extend(reveal(wording, end));
    lines
        .extend(offers_assist(game).then(|| format!("{ASSIST} {}", say!(wording, "assist-offer"))));
    // The line above a daily's board tells what it earned.
    if mode.daily().is_some() {
        return lines;
    }
    if is_won {
        lines.extend(rewards(wording, game, &end.credits));
        let points = end.puzzle_points.map(|points| say!(wording, "logic-points", points));
        lines.extend(points.map(|points| format!("⭐ **{points}**")));
    }
    let cost = (game.hints.charged() > 0).then(|| coach::cost(wording, game));
    lines.extend(cost.map(|cost| small_print(format!("💡 {cost}"))));
    lines
}

fn rewards(wording: Wording, game: &GameView<'_>, credits: &[Credit]) -> Vec<String> {
    match (game.setup.mode.ownership(), credits) {
        (Ownership::Solo, [credit, ..]) => {
            let points =
                format!("⭐ **{}**", say!(wording, "board-points", points = credit.points));
            let par = credit.over_par.map(|over| {
                let key = if over < 0 { "board-under-par" } else { "board-over-par" };
                let par = f64::from(game.clues.rules().par()) / 100.0;
                say!(wording, key, par = tenths(wording, par))
            });
            vec![join(" · ", [Some(points), par])]
        }
        (Ownership::Solo, []) => Vec::new(),
        (Ownership::Channel, []) => {
            let finder = game.turns.last().map(|turn| name(wording, &turn.player, SHORT_NAME));
            Vec::from_iter(finder.map(|name| say!("🏆", wording, "board-found-by", name)))
        }
        (Ownership::Channel, _) => shares(wording, game, credits),
    }
}

/// The finder comes first.
fn shares(wording: Wording, game: &GameView<'_>, credits: &[Credit]) -> Vec<String> {
    let (named, rest) = credits.split_at(credits.len().min(1 + HELPERS_NAMED));
    let share = |(index, credit): (usize, &Credit)| {
        let turn = game.turns.iter().find(|turn| turn.player.id == credit.player)?;
        let name = name(wording, &turn.player, SHORT_NAME);
        let points = say!(wording, "board-points", points = credit.points);
        Some(match index {
            0 => format!("🏆 **{points}** · {}", say!(wording, "board-found-by", name)),
            _ => format!("⭐ **{points}** · {name}"),
        })
    };
    let more = rest.first().map(|credit| {
        say!("⭐", wording, "board-more-helpers", points = credit.points, count = rest.len())
    });
    named.iter().enumerate().filter_map(share).chain(more).collect()
}
