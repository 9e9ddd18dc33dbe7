//! `/moo stats`.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Answer, ReadContext, Result, edit_or_copy, privately, publicly};
use crate::common::{Day, Player, PlayerId};
use crate::modes::Game;
use crate::protocol::{Refusal, StatsPage};
use crate::solver::{Depth, Lesson};
use crate::store::Scope;
use crate::view;
use crate::view::players::StatsSheet;

const WEEKS_OF_PROGRESS: i64 = 8;

pub async fn stats(ctx: &mut ReadContext<'_>, player: Option<&Player>) -> Answer {
    let player = player.unwrap_or(&ctx.request.player);
    let is_private = require_visible(ctx, player.id).await? || !ctx.may_post_report();
    let sheet = load_stats(ctx, player).await?;
    let screen = view::players::stats(ctx.wording(is_private), &sheet, StatsPage::Overview);
    if is_private { privately(screen) } else { publicly(screen) }
}

/// The further pages are private, so that the channel keeps only the short one.
pub async fn browse_stats(ctx: &mut ReadContext<'_>, id: PlayerId, page: StatsPage) -> Answer {
    require_visible(ctx, id).await?;
    let mut mistake = None;
    if page == StatsPage::Progress {
        let games = ctx.tx.games_to_review(id, None).await?;
        mistake = ctx.solve((), move |(), _| commonest_mistake(id, &games))?;
    }
    let player = match ctx.request.place.server.filter(|_| id != ctx.player) {
        Some(server) => ctx.tx.named(server, id).await?,
        None => ctx.request.player.clone(),
    };
    let sheet = StatsSheet { commonest_mistake: mistake, ..load_stats(ctx, &player).await? };
    edit_or_copy(view::players::stats(ctx.wording, &sheet, page), ctx.request.source_is_private())
}

/// With the number of games in which the player made it.
fn commonest_mistake(player: PlayerId, games: &[Game]) -> Option<(Lesson, usize)> {
    let lessons = |game: &Game| {
        let verdicts = game.review(Vec::new(), Depth::Quick)?.verdicts.into_iter();
        let own = verdicts.zip(game.guessers()).filter(|(_, guesser)| guesser.id == player);
        Some(BTreeSet::from_iter(own.filter_map(|(verdict, _)| Some(verdict.mistake?.lesson()))))
    };
    let counts = games.iter().filter_map(lessons).flatten().sorted().dedup_with_count();
    counts.max().map(|(games, lesson)| (lesson, games))
}

/// A hidden player's stats are shown to that player alone. Returns whether they are hidden.
async fn require_visible(ctx: &mut ReadContext<'_>, player: PlayerId) -> Result<bool> {
    let is_hidden = ctx.tx.is_hidden(player).await? || ctx.is_banned(player).await?;
    match ctx.request.place.server {
        _ if player == ctx.player => Ok(is_hidden),
        None => Err(Refusal::StatsOutsideServer.into()),
        Some(_) if is_hidden => Err(Refusal::HiddenPlayer.into()),
        Some(_) => Ok(false),
    }
}

async fn load_stats<'a>(ctx: &mut ReadContext<'_>, player: &'a Player) -> Result<StatsSheet<'a>> {
    let scope = Scope { player: player.id, server: ctx.request.place.server };
    let (today, zone) = (ctx.today(), ctx.zone());
    let first = Day(today.monday().0 - 7 * (WEEKS_OF_PROGRESS - 1));
    let mut games = ctx.tx.results_over_par(scope, zone.start(first)).await?;
    let tries = ctx.tx.finished_tries(player.id).await?;
    let recent = tries.iter().filter(|one| one.day >= first);
    games.extend(recent.filter_map(|one| Some((one.ended_at, one.over_par()?))));
    games.sort();
    let streak = ctx.streak(player.id).await?;
    Ok(StatsSheet {
        player,
        in_server: scope.server.is_some(),
        today,
        stats: ctx.tx.player_stats(scope, ctx.settings.season, ctx.player, streak).await?,
        dailies: tries,
        over_par: games.into_iter().map(|(at, over)| (zone.day(at), over)).collect(),
        commonest_mistake: None,
    })
}
