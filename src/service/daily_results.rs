//! How a server did at the dailies: its card, Share, a day's standings and friends' games.

use strum::VariantArray;

use super::context::{Access, Context, transact};
use super::dailies::require_daily_channel;
use super::games::{load_game, new_live_board};
use super::{Answer, Call, edit_or_copy, privately, publicly};
use crate::common::{GameId, LiveBoardId};
use crate::modes::{CardView, Daily, DailyKind};
use crate::protocol::{
    Audience, BoardChange, LiveBoard, Placement, Refusal, Reply, Request, Response, Screen,
};
use crate::solver::Depth;
use crate::store::{Lock, Result};
use crate::view;
use crate::view::dailies::{FRIENDS_PER_PAGE, FriendsGame};

/// How many cards of one day a server can ask for. Its daily post comes on top.
const MAX_CARDS: usize = 10;

pub async fn today(call: Call<'_>) -> Answer {
    let Some(server) = call.request.place.server.filter(|_| call.request.can_reply_publicly) else {
        return transact!(call, Report, own_card());
    };
    // A large server's card is a heavy read, which must not hold up play. It comes first, so that a
    // request which is refused as busy has not taken the card over.
    let mut ctx = Context::begin(call, Access::Report).await?;
    require_daily_channel(&mut ctx).await?;
    let id = LiveBoardId::Card(call.request.place.channel);
    let drawn_revision = ctx.tx.live_board(id).await?.map(|card| card.revision);
    let day = ctx.tx.card_view(server, ctx.today()).await?;
    drop(ctx);

    let mut ctx = Context::begin(call, Access::Write).await?;
    if !has_room_for_card(&mut ctx).await? {
        return privately(view::dailies::card(ctx.wording, &day, Some(ctx.now)));
    }
    let old = ctx.tx.live_board(id).await?;
    let card = new_live_board(&ctx, id, old.as_ref().map_or(0, |old| old.revision));
    // No one counted the changes since the read, unless the channel had a card already.
    let card = LiveBoard { day: day.day, drawn_revision, ..card };
    ctx.tx.save_live_board(&card, ctx.now);
    // An earlier day's card stays in the channel, as that day's record.
    let previous = old.filter(|old| old.day == card.day).map(|old| old.address);
    let change = BoardChange { drawn: card.drawn(), previous, placement: Placement::New };
    let post = Response::Post(draw_card(&card, &day), Audience::Everyone);
    ctx.finish(Reply::with_board(post, change)).await
}

async fn own_card(ctx: &mut Context<'_>) -> Answer {
    let wording = ctx.wording;
    let day = ctx.today();
    privately(match ctx.request.place.server {
        Some(server) => {
            view::dailies::card(wording, &ctx.tx.card_view(server, day).await?, Some(ctx.now))
        }
        None => {
            view::dailies::own_day(wording, day, ctx.zone(), ctx.tx.streak(ctx.player, day).await?)
        }
    })
}

/// Posts the player's own result, once in each channel.
pub async fn share(ctx: &mut Context<'_>, id: GameId) -> Answer {
    let result = load_game(ctx, id).await?.game.shared_result().ok_or(Refusal::Unknown)?;
    ctx.require_public_replies()?;
    let Request { ref player, place, wording, .. } = *ctx.request;
    if !ctx.tx.mark_shared(id, place.channel, ctx.now).await? {
        return privately(view::note(wording, "share-already"));
    }
    if !ctx.service.public_replies.allows(player.id, ctx.now) {
        return Err(Refusal::TooManyShares.into());
    }
    ctx.service.public_replies.count(player.id, ctx.now);
    let streak = ctx.tx.streak(player.id, ctx.today()).await?;
    publicly(view::dailies::share(ctx.public_wording(), player, &result, streak))
}

async fn has_room_for_card(ctx: &mut Context<'_>) -> Result<bool> {
    let Some(server) = ctx.request.place.server else { return Ok(false) };
    ctx.tx.lock(Lock::Dailies(server));
    let channels = ctx.tx.channels_with_cards(server, ctx.today()).await?;
    Ok(channels.len() < MAX_CARDS || channels.contains(&ctx.request.place.channel))
}

pub fn draw_card(card: &LiveBoard, day: &CardView) -> Screen {
    view::dailies::card(card.wording, day, (!card.bot_is_present).then_some(card.drawn_at))
}

pub async fn standings(ctx: &mut Context<'_>, daily: Daily, page: Option<u16>) -> Answer {
    let daily = Daily { day: daily.day.min(ctx.today()), ..daily };
    let server = ctx.server()?;
    let asker = ctx.player;
    let number = page.unwrap_or(0);
    let standings = ctx.tx.daily_standings(server, daily, number, asker).await?;
    let screen = view::dailies::standings(
        ctx.wording,
        daily,
        (ctx.today(), ctx.zone()),
        &standings,
        number,
        asker,
    );
    edit_or_copy(screen, page.is_some())
}

/// Always private, and empty until the player's own try has ended.
pub async fn friends_games(call: Call<'_>, daily: Daily, page: Option<u16>) -> Answer {
    let mut ctx = Context::begin(call, Access::Report).await?;
    let server = ctx.server()?;
    let asker = call.request.player.id;
    let wording = call.request.wording;
    let number = page.unwrap_or(0);
    let mut daily = Daily { day: daily.day.min(ctx.today()), ..daily };
    let tries = ctx.tx.dailies_of(asker, daily.day).await?;
    let try_at = |kind| {
        let edition = Daily { kind, ..daily }.edition(&ctx.settings.calendar);
        tries.iter().map(|stored| &stored.game).find(|game| game.edition() == Some(edition))
    };
    let has_finished = |&kind: &DailyKind| try_at(kind).is_some_and(|game| !game.is_running());
    let mut kind = daily.kind;
    // The card's button names the number, and stands for the puzzle that this player plays.
    if page.is_none() && !has_finished(&kind) {
        let usual = ctx.tx.habit(asker, daily.day).await?.kind();
        kind =
            [usual].iter().chain(DailyKind::VARIANTS).copied().find(has_finished).unwrap_or(usual);
    }
    let is_finished = has_finished(&kind);
    let is_open = daily.day == ctx.today() || try_at(kind).is_some();
    daily.kind = kind;
    if !is_finished {
        return edit_or_copy(view::dailies::finish_first(wording, daily, is_open), page.is_some());
    }
    let skip = usize::from(number) * FRIENDS_PER_PAGE;
    let tries = ctx.tx.friends_tries((server, asker), daily, skip, FRIENDS_PER_PAGE + 1).await?;
    let has_more = tries.len() > FRIENDS_PER_PAGE;
    let mut games = Vec::new();
    for (player, id) in tries.into_iter().take(FRIENDS_PER_PAGE) {
        games.extend(ctx.tx.game(id).await?.map(|stored| (player, stored.game)));
    }
    let settings = ctx.settings.clone();
    let may_duel = ctx.require_other_players().is_ok();
    drop(ctx);
    let work = move || {
        let reviewed = games.iter().map(|(player, game)| {
            // They may have played where this server's blocked words did not apply.
            let vocabulary = game.puzzle.rules().vocabulary();
            let unwelcome = game
                .puzzle
                .clues()
                .list()
                .iter()
                .filter(|clue| !settings.may_show(&clue.guess, vocabulary));
            FriendsGame {
                hidden_rounds: unwelcome.map(|clue| clue.round).collect(),
                player,
                game: game.view(),
                review: game.review(Vec::new(), Depth::Full),
            }
        });
        view::dailies::friends(
            wording,
            daily,
            &reviewed.collect::<Vec<_>>(),
            (number, has_more),
            may_duel,
        )
    };
    edit_or_copy(call.solve(work).await?, page.is_some())
}
