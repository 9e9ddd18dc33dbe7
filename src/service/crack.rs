//! `/moo crack`. It has no secret and earns nothing, so its buttons carry the whole game.

use super::{Answer, Service};
use crate::modes::crack;
use crate::reply::{Audience, Response};
use crate::request::Request;
use crate::rules::Clues;
use crate::view::{self, Refusal, Wording};

impl Service {
    pub(super) async fn crack(&self, request: &Request, clues: Clues, is_new: bool) -> Answer {
        if !is_new {
            require_owner(request)?;
        }
        let player = request.player.clone();
        let work = move || view::crack(Wording::english(), &player, &clues, &crack::turn(&clues));
        let screen = self.thinkers.think(work).await?;
        Ok(if is_new { Response::Post(screen, Audience::Everyone) } else { Response::Edit(screen) }
            .into())
    }
}

pub(super) fn ask_for_number(request: &Request, clues: &Clues) -> Answer {
    require_owner(request)?;
    Ok(Response::Form(view::number_form(Wording::english(), clues)).into())
}

pub(super) fn reveal(request: &Request, clues: &Clues, text: &str) -> Answer {
    let secret = clues.rules().read(text).map_err(|error| Refusal::Number(clues.rules(), error))?;
    let screen = view::crack_revealed(Wording::english(), &request.player, clues, secret);
    Ok(if request.source.is_some() {
        Response::Edit(screen)
    } else {
        Response::Post(screen, Audience::Everyone)
    }
    .into())
}

fn require_owner(request: &Request) -> Result<(), Refusal> {
    let is_owner = request.source.is_some_and(|source| source.asker == Some(request.player.id));
    if is_owner { Ok(()) } else { Err(Refusal::NotYourNumber) }
}
