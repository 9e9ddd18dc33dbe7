//! `/moo today`, and the presses that keep a card current where Moo has no user of its own.

use super::dailies::require_daily_channel;
use super::dispatch::dispatch;
use super::game_boards::new_live_board;
use super::{Answer, Call, Context, ReadContext, Result, privately, transact};
use crate::common::{BoardId, Day};
use crate::modes::CardView;
use crate::protocol::{
    Audience, BoardChange, BoardToken, LiveBoard, Reply, Response, Role, Screen,
};
use crate::store::Lock;
use crate::view;

/// How many cards of one day a server can ask for. Its daily post comes on top.
const MAX_CARDS: usize = 10;

pub async fn today(call: Call<'_>) -> Answer {
    let Some(server) = call.request.place.server.filter(|_| call.request.can_reply_publicly) else {
        return transact!(call, report, own_card());
    };
    if server.is_dm() {
        // A new group has no date until its first write.
        call.write_again().await?.commit().await?;
    }
    // A large server's card is a heavy read, which must not hold up play. It comes first, so that a
    // request which is refused as busy has not taken the card over.
    let mut ctx = call.report().await?;
    require_daily_channel(&mut ctx).await?;
    let id = BoardId::Card(call.request.place.channel);
    let drawn_revision = ctx.tx.live_board(id).await?.map(|card| card.revision);
    let today = ctx.today();
    let day = ctx.tx.card_view(server, today).await?;
    drop(ctx);

    let mut ctx = call.write().await?;
    let Some((mut card, old)) = take_over(&mut ctx, today).await? else {
        return privately(view::dailies::card(ctx.wording, &day, Some(ctx.now)));
    };
    // No one counted the changes since the read, unless the channel had a card already. The sweeper
    // adds the picture.
    card.drawn_revision = drawn_revision.filter(|_| day.yesterday.is_empty());
    ctx.tx.save_live_board(&card, ctx.now);
    let post = Response::Post(draw_card(&card, &day), Audience::Everyone);
    let mut reply = Reply::with_board(post, BoardChange::new(card, old.map(|old| old.address)));
    if call.request.role == Role::Admin
        && ctx.can_use_channel()
        && ctx.tx.claim_post_offer(server, false).await?
    {
        let (question, yes) = view::dailies::offer_post(ctx.wording);
        reply.aside = Some(Screen::text(question).with_buttons([yes]).into());
    }
    ctx.finish(reply).await
}

/// The message that was pressed becomes today's card, for as long as the press's token lives.
pub async fn answer_press(call: Call<'_>) -> Answer {
    let mut ctx = call.write_again().await?;
    let (today, now) = (ctx.today(), ctx.now);
    if let Some((mut card, old)) = take_over(&mut ctx, today).await? {
        card.address.token = Some(BoardToken { value: call.request.token.clone(), issued_at: now });
        // Many presses cause no more drawings than one.
        (card.drawn_revision, card.drawn_at) =
            (None, old.map_or(now - LiveBoard::REDRAW_PAUSE, |old| old.drawn_at));
        ctx.tx.save_live_board(&card, now);
    }
    ctx.commit().await?;
    dispatch(call).await
}

/// The channel's card as this request's own, and the one of the same day that it replaces. `None` if
/// the server has too many.
async fn take_over(
    ctx: &mut Context<'_>,
    day: Day,
) -> Result<Option<(LiveBoard, Option<LiveBoard>)>> {
    let (server, id) = (ctx.server()?, BoardId::Card(ctx.request.place.channel));
    ctx.tx.lock(Lock::Dailies(server));
    let cards = ctx.tx.cards(server).await?;
    let is_full = cards.iter().filter(|card| card.day == day).count() >= MAX_CARDS;
    let old = cards.into_iter().find(|card| card.id == id);
    let card = new_live_board(ctx, id, old.as_ref().map_or(0, |old| old.revision));
    // An earlier day's card stays in the channel, as that day's record.
    let old = old.filter(|old| old.day == day);
    let (owes_post, claimed_at) =
        old.as_ref().map_or((false, None), |old| (old.owes_post, old.claimed_at));
    let ends_at = Some(ctx.settings.calendar.end(day));
    Ok((old.is_some() || !is_full)
        .then_some((LiveBoard { day, ends_at, owes_post, claimed_at, ..card }, old)))
}

async fn own_card(ctx: &mut ReadContext<'_>) -> Answer {
    let (wording, day) = (ctx.wording, ctx.today());
    privately(match ctx.request.place.server {
        Some(server) => {
            view::dailies::card(wording, &ctx.tx.card_view(server, day).await?, Some(ctx.now))
        }
        None => {
            let streak = ctx.streak(ctx.player).await?;
            view::dailies::own_day(wording, day, ctx.end_of_today(), streak)
        }
    })
}

pub fn draw_card(card: &LiveBoard, day: &CardView) -> Screen {
    let LiveBoard { wording, bot_is_present, drawn_at, place, .. } = *card;
    let screen = view::dailies::card(wording, day, (!bot_is_present).then_some(drawn_at));
    if bot_is_present { screen } else { view::dailies::stand_alone(wording, screen, place.is_dm()) }
}
