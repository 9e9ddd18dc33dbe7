//! The guesses of the others who have finished a daily.

use crate::modes::Daily;
use crate::protocol::Request;
use crate::service::{Access, Answer, RequestContext, Service, edit_or_copy};
use crate::view;
use crate::view::dailies::{FRIENDS_PER_PAGE, FriendsGame};

/// Always private, and empty until the player's own try has ended.
pub async fn friends_games(
    service: &Service,
    request: &Request,
    daily: Daily,
    page: Option<u16>,
) -> Answer {
    let mut ctx = RequestContext::begin(service, request, Access::Report).await?;
    let (server, asker, wording, number) =
        (ctx.server()?, request.player.id, request.wording, page.unwrap_or(0));
    if !ctx.tx.has_finished(asker, daily).await? {
        return edit_or_copy(
            view::dailies::finish_first(wording, daily, ctx.now.day()),
            page.is_some(),
        );
    }
    let skip = usize::from(number) * FRIENDS_PER_PAGE;
    let tries = ctx.tx.friends_tries((server, asker), daily, skip, FRIENDS_PER_PAGE + 1).await?;
    let (has_more, mut games) = (tries.len() > FRIENDS_PER_PAGE, Vec::new());
    for (player, id) in tries.into_iter().take(FRIENDS_PER_PAGE) {
        games.extend(ctx.tx.game(id).await?.map(|stored| (player, stored.game)));
    }
    let settings = ctx.settings.clone();
    drop(ctx);
    let work = move || {
        let reviewed = games.iter().map(|(player, game)| {
            let verdicts = game.review(Vec::new()).map(|review| review.verdicts);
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
                verdicts: verdicts.unwrap_or_default(),
            }
        });
        view::dailies::friends(wording, daily, &reviewed.collect::<Vec<_>>(), number, has_more)
    };
    edit_or_copy(service.solver_pool.run(work).await?, page.is_some())
}
