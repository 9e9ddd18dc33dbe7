//! What a daily's result tells its player: their place in the league, their streak, and the offers.

use super::context::Context;
use super::ending::league_total;
use crate::modes::{Daily, Game};
use crate::protocol::{Button, Reminder, Reply, Request, Role};
use crate::ranking::{Milestone, NOTABLE_STREAKS, Period};
use crate::store::Result;
use crate::view;

const STREAK_WORTH_KEEPING: i64 = 3;

/// It stands above the finished board.
#[derive(Default)]
pub struct DailyNews {
    lines: Vec<String>,
    offers: Vec<Button>,
}

impl DailyNews {
    /// Empty for any game but a daily that has ended. Each offer is made once.
    pub async fn gather(
        ctx: &mut Context<'_>,
        game: &Game,
        mut milestones: Vec<Milestone>,
    ) -> Result<Self> {
        let Some(Daily { day, .. }) = game.setup.mode.daily().filter(|_| !game.is_running()) else {
            return Ok(Self::default());
        };
        let Request { ref player, wording, role, place, .. } = *ctx.request;
        if let Some(server) = place.server
            && ctx.tx.has_extended_group_streak(server, day, game.setup.id).await?
        {
            let days = ctx.tx.group_streak(server, day).await?.days;
            milestones
                .extend(NOTABLE_STREAKS.contains(&days).then_some(Milestone::GroupStreak(days)));
        }
        let mut lines = Vec::from_iter(league_line(ctx, game).await?);
        lines.extend(milestones.iter().flat_map(|&new| view::dailies::milestone(wording, new)));

        let mut offers = Vec::new();
        if let [Milestone::Streak { after, .. }, ..] = milestones[..]
            && after.days >= STREAK_WORTH_KEEPING
            && ctx.tx.reminder(player.id).await?.is_none()
        {
            // A reminder that is off records that the offer was made.
            ctx.tx.save_reminder(player.id, Reminder::off(wording, ctx.zone(), ctx.now));
            offers.push(view::dailies::offer_reminder(wording));
        }
        if let Some(server) = place.server.filter(|_| role == Role::Admin && ctx.can_use_channel())
            && ctx.tx.claim_post_offer(server).await?
        {
            offers.push(view::dailies::offer_post(wording));
        }
        let (questions, offers): (Vec<_>, _) = offers.into_iter().unzip();
        Ok(Self { lines: [lines, questions].concat(), offers })
    }

    pub fn added_to(self, mut reply: Reply) -> Reply {
        if let Some(screen) = reply.screen_mut().filter(|_| !self.lines.is_empty()) {
            screen.text = Some(self.lines.join("\n"));
            screen.buttons.extend((!self.offers.is_empty()).then_some(self.offers));
        }
        reply
    }
}

/// What a finished daily did in its league here. `None` if it does not count here.
pub async fn league_line(ctx: &mut Context<'_>, game: &Game) -> Result<Option<String>> {
    let player = ctx.player;
    let enrolments = ctx.tx.enrolments(player).await?;
    let here = enrolments.iter().find(|one| Some(one.server) == ctx.request.place.server);
    let Some((here, Daily { day, kind })) = here.zip(game.setup.mode.daily()) else {
        return Ok(None);
    };
    let mut tries = ctx.tx.finished_tries(player, day.monday()).await?;
    tries.retain(|one| one.day <= day && here.counts(one));
    let total = |is_wanted: &dyn Fn(bool) -> bool| {
        let wanted = tries.iter().filter(|one| is_wanted(one.game == game.setup.id));
        league_total(wanted, here, kind.into(), Period::Week, day)
    };
    let worth = total(&|is_this| is_this);
    let gain = total(&|_| true) - total(&|is_this| !is_this);
    if worth == 0 || day > ctx.today() {
        return Ok(None);
    }
    let points = ctx.tx.league_points(here.server, kind.into(), Period::Week, day).await?;
    let own = points.iter().find(|&&(other, _)| other == player);
    let rank = own.map(|(_, own)| 1 + points.iter().filter(|(_, other)| other > own).count());
    Ok(Some(view::dailies::league_gain(ctx.wording, kind, (gain, worth), rank)))
}
