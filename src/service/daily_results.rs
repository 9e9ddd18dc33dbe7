//! How a server did at the dailies: its card, Share, a day's standings and friends' games.

use strum::VariantArray;

use super::context::{Context, ReadContext, transact};
use super::dailies::require_daily_channel;
use super::game_boards::new_live_board;
use super::games::load_game;
use super::{Answer, Call, edit_or_copy, privately, publicly};
use crate::common::{BoardId, GameId};
use crate::modes::{CardView, Daily, DailyKind};
use crate::protocol::{
    Audience, BoardChange, LiveBoard, Refusal, Reply, Request, Response, Screen,
};
use crate::store::Lock;
use crate::view;
use crate::view::dailies::{FriendsGame, friends_per_page};

/// How many cards of one day a server can ask for. Its daily post comes on top.
const MAX_CARDS: usize = 10;

pub async fn today(call: Call<'_>) -> Answer {
    let Some(server) = call.request.place.server.filter(|_| call.request.can_reply_publicly) else {
        return transact!(call, report, own_card());
    };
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
    ctx.tx.lock(Lock::Dailies(server));
    let cards = ctx.tx.cards(server).await?;
    if cards.iter().filter(|card| card.day == day.day && card.id != id).count() >= MAX_CARDS
        && cards.iter().all(|card| card.day != day.day || card.id != id)
    {
        return privately(view::dailies::card(ctx.wording, &day, Some(ctx.now)));
    }
    let old = cards.into_iter().find(|card| card.id == id);
    let card = new_live_board(&ctx, id, old.as_ref().map_or(0, |old| old.revision));
    // An earlier day's card stays in the channel, as that day's record.
    let old = old.filter(|old| old.day == day.day);
    let (owes_post, claimed_at) =
        old.as_ref().map_or((false, None), |old| (old.owes_post, old.claimed_at));
    // No one counted the changes since the read, unless the channel had a card already.
    let card = LiveBoard {
        day: day.day,
        ends_at: Some(day.ends_at),
        // The sweeper adds the picture.
        drawn_revision: drawn_revision.filter(|_| day.yesterday.is_empty()),
        owes_post,
        claimed_at,
        ..card
    };
    ctx.tx.save_live_board(&card, ctx.now);
    let post = Response::Post(draw_card(&card, &day), Audience::Everyone);
    ctx.finish(Reply::with_board(post, BoardChange::new(card, old.map(|old| old.address)))).await
}

async fn own_card(ctx: &mut ReadContext<'_>) -> Answer {
    let wording = ctx.wording;
    let day = ctx.today();
    privately(match ctx.request.place.server {
        Some(server) => {
            view::dailies::card(wording, &ctx.tx.card_view(server, day).await?, Some(ctx.now))
        }
        None => {
            let streak = ctx.tx.streak(ctx.player, &ctx.settings.calendar, day).await?;
            view::dailies::own_day(wording, day, ctx.end_of_today(), streak)
        }
    })
}

/// Posts the player's own result, once in each channel.
pub async fn share(ctx: &mut Context<'_>, id: GameId) -> Answer {
    let result = load_game(ctx, id).await?.game.daily_result(ctx.request.player.clone());
    let result = result.filter(|result| result.outcome.is_some()).ok_or(Refusal::Unknown)?;
    ctx.require_public_replies()?;
    let Request { ref player, place, wording, .. } = *ctx.request;
    if !ctx.tx.mark_shared(id, place.channel, ctx.now).await? {
        return privately(view::note(wording, "share-already"));
    }
    if !ctx.service.public_replies.allows(player.id, ctx.now) {
        return Err(Refusal::TooManyShares.into());
    }
    ctx.service.public_replies.count(player.id, ctx.now);
    let today = ctx.today();
    let streak = ctx.tx.streak(player.id, &ctx.settings.calendar, today).await?;
    publicly(view::dailies::share(ctx.public_wording(), &result, streak))
}

pub fn draw_card(card: &LiveBoard, day: &CardView) -> Screen {
    view::dailies::card(card.wording, day, (!card.bot_is_present).then_some(card.drawn_at))
}

pub async fn standings(ctx: &mut ReadContext<'_>, daily: Daily, page: Option<u16>) -> Answer {
    let daily = Daily { day: daily.day.min(ctx.today()), ..daily };
    let server = ctx.server()?;
    let asker = ctx.player;
    let number = page.unwrap_or(0);
    let standings =
        ctx.tx.daily_standings((server, &ctx.settings.calendar), daily, number, asker).await?;
    let screen = view::dailies::standings(
        ctx.wording,
        daily,
        (ctx.today(), ctx.end_of_today()),
        &standings,
        number,
        asker,
    );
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
        FriendsGame {
            hidden_guesses: unwelcome.map(|clue| clue.number).collect(),
            player,
            game: game.view(),
        }
    }));
    let screen = view::dailies::friends(wording, daily, &games, (number, has_more), may_duel);
    edit_or_copy(screen, page.is_some())
}
