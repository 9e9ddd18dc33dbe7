//! Marking and pinning symbols.

use super::load::{load_with_scratchpad, turn_away};
use crate::common::GameId;
use crate::modes::Notes;
use crate::protocol::{BoardChange, NotesPage, NotesStep, NotesTool, Placement};
use crate::service::games::board::drawn_board;
use crate::service::{Answer, RequestContext, edit_or_copy};
use crate::store::StoredGame;
use crate::view;

pub async fn take_notes(ctx: &mut RequestContext<'_>, id: GameId, step: &NotesStep) -> Answer {
    let (StoredGame { game, board, .. }, mut pad) = load_with_scratchpad(ctx, id).await?;
    if let Some(answer) = turn_away(ctx, &game) {
        return answer;
    }
    let (clues, rules, before) = (game.puzzle.clues(), game.puzzle.rules(), pad.notes.clone());
    let page = match *step {
        NotesStep::Open => NotesPage::default(),
        NotesStep::Show(page) => page,
        NotesStep::Clear => {
            pad.notes = Notes::default();
            NotesPage::default()
        }
        NotesStep::Tap(page, ref symbol) => {
            // The button may be older than the guess that made its symbol a dud.
            if Notes::symbols(clues).contains(symbol) && !clues.duds().contains(&**symbol) {
                match page.tool {
                    NotesTool::Pin(place) if (1..=rules.length()).contains(&place) => {
                        pad.notes.pin(place, symbol, rules.repeats());
                    }
                    _ => pad.notes.cycle(symbol),
                }
            }
            NotesPage { tool: NotesTool::Mark, ..page }
        }
    };
    let screen = view::scratchpad::notes(ctx.request.wording, &game.view_with(&pad.notes), page);
    let mut reply = edit_or_copy(screen, *step != NotesStep::Open)?;
    if pad.notes != before {
        ctx.tx.save_scratchpad(id, ctx.request.player.id, &pad);
        let (drawn, placement) = (drawn_board(ctx, &game), Placement::Elsewhere);
        reply.board =
            game.shows_notes().then_some(BoardChange { drawn, previous: board, placement });
    }
    Ok(reply)
}
