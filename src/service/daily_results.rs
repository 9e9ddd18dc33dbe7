//! How a server did at the dailies: Share, a day's standings and friends' games.

use strum::VariantArray;

use super::games::load_game;
use super::{Answer, Context, ReadContext, edit_or_copy, privately, publicly};
use crate::common::{GameId, bail_if};
use crate::modes::{Daily, DailyKind};
use crate::protocol::{Refusal, Request};
use crate::view;
use crate::view::dailies::{FriendsGame, friends_per_page};

/// Posts the player's own result, once in each channel.
pub async fn share(ctx: &mut Context<'_>, id: GameId) -> Answer {
    let result = load_game(ctx, id).await?.game.daily_result(ctx.request.player.clone());
    let result = result.filter(|result| result.outcome.is_some()).ok_or(Refusal::Unknown)?;
    ctx.require_public_replies()?;
    let Request { ref player, place, wording, .. } = *ctx.request;
    if !ctx.tx.mark_shared(id, place.channel, ctx.now).await? {
        return privately(view::note(wording, "share-already"));
    }
    bail_if!(!ctx.service.public_replies.allows(player.id, ctx.now), Refusal::TooManyShares);
    ctx.service.public_replies.count(player.id, ctx.now);
    let streak = ctx.streak(player.id).await?;
    publicly(view::dailies::share(ctx.public_wording(), &result, streak))
}

pub async fn standings(ctx: &mut ReadContext<'_>, daily: Daily, page: Option<u16>) -> Answer {
    let daily = Daily { day: daily.day.min(ctx.today()), ..daily };
    let (server, asker, number) = (ctx.server()?, ctx.player, page.unwrap_or(0));
    let today = (ctx.today(), ctx.end_of_today());
    let standings =
        ctx.tx.daily_standings((server, &ctx.settings.calendar), daily, number, asker).await?;
    let screen = view::dailies::standings(ctx.wording, daily, today, &standings, number, asker);
    edit_or_copy(screen, page.is_some())
}

/// Always private, and empty until the player's own try has ended.
pub async fn friends_games(ctx: &mut ReadContext<'_>, daily: Daily, page: Option<u16>) -> Answer {
    let (server, asker, wording) = (ctx.server()?, ctx.player, ctx.wording);
    let number = page.unwrap_or(0);
    let mut daily = Daily { day: daily.day.min(ctx.today()), ..daily };
    let tries = ctx.tx.dailies_of(asker, daily.day..=daily.day).await?;
    let try_at = |kind| {
        let edition = Daily { kind, ..daily }.edition(&ctx.settings.calendar);
        tries.iter().map(|stored| &stored.game).find(|game| game.edition() == Some(edition))
    };
    let has_finished = |&kind: &DailyKind| try_at(kind).is_some_and(|game| !game.is_running());
    let mut kind = daily.kind;
    // The card's button names the number, and stands for any puzzle that this player has finished.
    if page.is_none() && !has_finished(&kind) {
        kind = DailyKind::VARIANTS.iter().copied().find(has_finished).unwrap_or(kind);
    }
    let is_finished = has_finished(&kind);
    let is_open = daily.day == ctx.today() || try_at(kind).is_some();
    daily.kind = kind;
    if !is_finished {
        return edit_or_copy(view::dailies::finish_first(wording, daily, is_open), page.is_some());
    }
    let per_page = friends_per_page(kind);
    let skip = usize::from(number) * per_page;
    let lines = skip..skip + per_page + 1;
    let mut games =
        ctx.tx.friends_games((server, &ctx.settings.calendar), asker, daily, lines).await?;
    let has_more = games.len() > per_page;
    games.truncate(per_page);
    let may_duel = ctx.require_other_players().is_ok();
    let games = Vec::from_iter(games.iter().map(|(player, game)| {
        // They may have played where this server's blocked words did not apply.
        let vocabulary = game.puzzle.rules().vocabulary();
        let clues = game.puzzle.clues().list().iter();
        let unwelcome = clues.filter(|clue| !ctx.settings.may_show(&clue.guess, vocabulary));
        let hidden_guesses = unwelcome.map(|clue| clue.number).collect();
        FriendsGame { hidden_guesses, player, game: game.view() }
    }));
    let screen = view::dailies::friends(wording, daily, &games, (number, has_more), may_duel);
    edit_or_copy(screen, page.is_some())
}
