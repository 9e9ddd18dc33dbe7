//! The button that plays a duel or race again.

use super::duel::challenge;
use super::load::load_contest;
use super::race::open_race;
use crate::common::{ContestId, PlayerId};
use crate::modes::{ContestError, Format};
use crate::protocol::Opponent;
use crate::rules::RuleOverrides;
use crate::service::Answer;
use crate::service::context::RequestContext;

/// The same rules, and in a duel the same opponent.
pub async fn rematch(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let contest = load_contest(ctx, id).await?.contest;
    let (mut overrides, list) =
        (RuleOverrides::from(contest.setup.rules.options()), contest.list.as_deref());
    overrides.length.take_if(|_| list.is_some());
    if contest.setup.format == Format::Race {
        return open_race(ctx, overrides, list).await;
    }
    let index = contest.index_of(ctx.request.player.id).ok_or(ContestError::Stranger)?;
    let opponent = contest.entrants.get(1 - index).and_then(|other| match other.player.id {
        PlayerId::MOO => Some(Opponent::Moo),
        id => id.is_person().then(|| Opponent::Person(other.player.clone())),
    });
    challenge(
        ctx,
        overrides,
        list,
        opponent.as_ref(),
        contest.setup.strength,
        contest.setup.is_slow,
    )
    .await
}
