//! `/moo crack`. It has no secret and earns nothing, so its buttons carry the whole game.

use crate::modes::crack;
use crate::protocol::{Refusal, Request, Response};
use crate::rules::Clues;
use crate::service::{Access, Answer, RequestContext, Service, edit, privately, publicly};
use crate::view;

pub async fn crack(service: &Service, request: &Request, clues: Clues, is_new: bool) -> Answer {
    let ctx = RequestContext::begin(service, request, Access::Read).await?;
    if is_new {
        ctx.require_allowed_channel()?
    } else {
        require_owner(request)?
    }
    let is_private = if is_new { !ctx.may_post_report() } else { request.source_is_private() };
    let (player, wording) = (request.player.clone(), ctx.wording(is_private));
    drop(ctx);
    let work = move || view::coach::crack(wording, &player, &clues, &crack::turn(&clues));
    let screen = service.solver_pool.run(work).await?;
    match (is_new, is_private) {
        (true, false) => publicly(screen),
        (true, true) => privately(screen),
        (false, _) => edit(screen),
    }
}

pub async fn reveal(ctx: &mut RequestContext<'_>, clues: &Clues, text: &str) -> Answer {
    let secret = clues.rules().read(text).map_err(|error| Refusal::Number(clues.rules(), error))?;
    let screen =
        view::coach::crack_revealed(ctx.wording(false), &ctx.request.player, clues, secret);
    if ctx.request.source.is_some() { edit(screen) } else { publicly(screen) }
}

pub fn ask_for_number(request: &Request, clues: &Clues) -> Answer {
    require_owner(request)?;
    Ok(Response::Form(view::coach::number_form(request.wording, clues)).into())
}

fn require_owner(request: &Request) -> Result<(), Refusal> {
    let is_owner = request.source.is_some_and(|source| source.asker == Some(request.player.id));
    if is_owner { Ok(()) } else { Err(Refusal::NotYourNumber) }
}
