//! What a daily's last guess brings besides its board: the streak, and offers that are made once.

use super::play::update_streak;
use crate::modes::Game;
use crate::protocol::{Reminder, Reply, Response, Role, Screen};
use crate::service::RequestContext;
use crate::store::StoreError;
use crate::view;

const STREAK_WORTH_KEEPING: i64 = 3;

/// Returns text and buttons to add to the board.
pub async fn after_guess(ctx: &mut RequestContext<'_>, game: &Game) -> Result<Screen, StoreError> {
    if game.setup.mode.daily().is_none() || game.is_running() {
        return Ok(Screen::default());
    }
    ctx.wakes_jobs = true;
    let (wording, streak) = (ctx.request.wording, update_streak(ctx, game).await?);
    let mut lines = Vec::from_iter(view::dailies::streak(wording, streak));
    let mut buttons = Vec::new();
    if streak.days >= STREAK_WORTH_KEEPING
        && ctx.tx.reminder(ctx.request.player.id).await?.is_none()
    {
        // A reminder that is off records that the offer was made.
        ctx.tx.save_reminder(ctx.request.player.id, Reminder::off(wording, ctx.now));
        let (line, button) = view::dailies::offer_reminder(wording);
        lines.push(line);
        buttons.push(button);
    }
    if let Some(server) = ctx
        .request
        .place
        .server
        .filter(|_| ctx.request.role == Role::Admin && ctx.can_use_channel())
        && ctx.tx.claim_post_offer(server).await?
    {
        let (line, button) = view::dailies::offer_post(wording);
        lines.push(line);
        buttons.push(button);
    }
    Ok(Screen { text: (!lines.is_empty()).then(|| lines.join("\n")), ..Screen::default() }
        .with_buttons(buttons))
}

pub fn with_extras(mut reply: Reply, extras: Screen) -> Reply {
    if let Response::Post(screen, _) | Response::Edit(screen) = &mut reply.response {
        screen.text = extras.text.or(screen.text.take());
        screen.buttons.extend(extras.buttons);
    }
    reply
}
