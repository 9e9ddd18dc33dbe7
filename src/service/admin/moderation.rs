//! Ending games, removing and banning players, seasons and the export of standings.

use crate::common::{BoardId, Player, PlayerId, bail_if};
use crate::protocol::{Change, Refusal};
use crate::service::contests::{
    live_contests, load_contest, require_current_contest, save_contest,
};
use crate::service::ending::call_off_game;
use crate::service::games::require_current;
use crate::service::leaderboards::resolve_season;
use crate::service::{Answer, Context, ReadContext, edit, privately};
use crate::store::{StoredGame, WantedGames};
use crate::view;
use crate::view::admin::moderation as screens;

pub async fn export_standings(ctx: &mut ReadContext<'_>, season: Option<u16>) -> Answer {
    let season = resolve_season(ctx, season)?;
    let server = ctx.server()?;
    let totals = ctx.tx.totals(server, season).await?;
    privately(screens::export(ctx.wording, season, &totals))
}

/// A daily is not the server's to end.
pub async fn ask_to_end(ctx: &mut ReadContext<'_>, player: Option<&Player>) -> Answer {
    let player = player.unwrap_or(&ctx.request.player).id;
    let mut games = ctx.games(WantedGames::Running(ctx.request.place.channel, player)).await?;
    games.retain(|stored| stored.game.setup.mode.properties().is_exclusive);
    let contests = live_contests(ctx, player).await?;
    let is_admin_duelling = contests.iter().any(|stored| stored.contest.is_duelling(ctx.player));
    let games: Vec<_> = games.iter().map(|stored| &stored.game.setup).collect();
    let contests: Vec<_> = contests.iter().map(|stored| stored.contest.view()).collect();
    privately(screens::ask_to_end(ctx.wording, is_admin_duelling, &games, &contests))
}

pub async fn ask_for_season(ctx: &mut ReadContext<'_>) -> Answer {
    privately(screens::ask_for_season(ctx.wording, ctx.settings.season))
}

pub async fn remove_player(ctx: &mut Context<'_>, player: PlayerId) -> Answer {
    ctx.tx.remove_from_boards(ctx.server()?, player);
    // A button carries no name, so the log shows the stored one.
    ctx.log(Change::by("remove").to(&Player { id: player, name: String::new() }))?;
    edit(view::note(ctx.wording, "admin-removed"))
}

pub async fn begin_season(ctx: &mut Context<'_>, season: u16) -> Answer {
    if Some(season) == ctx.settings.season.checked_add(1) {
        ctx.settings.season = season;
        ctx.tx.save_server_settings(ctx.server()?, &ctx.settings);
        ctx.log(Change::by("season").about(&season.to_string()))?;
    }
    edit(screens::season_begun(ctx.wording, ctx.settings.season))
}

pub async fn end_match(ctx: &mut Context<'_>, board: BoardId) -> Answer {
    match board {
        BoardId::Game(id) => {
            let is_here = |StoredGame { game, .. }: &StoredGame| {
                game.setup.place == ctx.request.place && game.setup.mode.properties().is_exclusive
            };
            let stored = ctx.tx.game(id).await?.filter(is_here).ok_or(Refusal::Gone)?;
            let mut game = require_current(ctx, stored).await?.game;
            if game.is_running() {
                call_off_game(&mut ctx.tx, &mut game, Some(&ctx.request.player), ctx.now).await?;
                ctx.log(Change::by("end"))?;
            }
        }
        BoardId::Contest(id) => {
            let mut stored = load_contest(ctx, id).await?;
            if stored.contest.phase.is_live() {
                stored.contest.call_off(&ctx.request.player, ctx.now);
                save_contest(ctx, &mut stored).await?;
                ctx.log(Change::by("end"))?;
            }
        }
        _ => return Err(Refusal::Unknown.into()),
    }
    edit(view::note(ctx.wording, "admin-ended"))
}

/// The player leaves every duel and race here. An admin who bans their own opponent is the one who
/// resigns.
pub async fn ban(ctx: &mut Context<'_>, player: &Player) -> Answer {
    let server = ctx.server()?;
    let admin = &ctx.request.player;
    bail_if!(player.id == admin.id, Refusal::BansSelf);
    if !ctx.is_banned(player.id).await? {
        ctx.log(Change::by("ban").to(player))?;
    }
    let mut has_resigned = false;
    for id in ctx.tx.live_contests_anywhere(player.id).await? {
        let stored = ctx.tx.contest(id).await?;
        let Some(stored) =
            stored.filter(|stored| stored.contest.setup.place.server == Some(server))
        else {
            continue;
        };
        let mut stored = require_current_contest(ctx, stored).await?;
        let is_own = stored.contest.is_duelling(admin.id);
        stored.contest.quit(if is_own { admin.id } else { player.id }, ctx.now);
        has_resigned |= is_own;
        save_contest(ctx, &mut stored).await?;
    }
    // Left to go idle, their own games would count as losses, and a hosted one would hold its
    // channel.
    for id in ctx.tx.games_started_by(server, player.id).await? {
        if let Some(mut game) = ctx.tx.game(id).await?.map(|stored| stored.game)
            && game.setup.mode.properties().ends_at_ban
        {
            call_off_game(&mut ctx.tx, &mut game, Some(admin), ctx.now).await?;
        }
    }
    ctx.tx.ban(server, player.id);
    privately(screens::banned(ctx.wording, player, has_resigned))
}

pub async fn unban(ctx: &mut Context<'_>, player: &Player) -> Answer {
    bail_if!(!ctx.is_banned(player.id).await?, Refusal::NotBanned);
    ctx.tx.unban(ctx.server()?, player.id).await?;
    ctx.log(Change::by("unban").to(player))?;
    privately(screens::unbanned(ctx.wording, player))
}
