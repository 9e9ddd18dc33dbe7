//! The keypad and the notes. Each is a private message beside the game's board. The keypad's Enter
//! is a guess, and is in `play/guess.rs`.

use super::game_boards::check_press;
use super::games::load_game;
use super::{Answer, Context, ReadContext, Result, edit, edit_or_copy, privately};
use crate::common::GameId;
use crate::modes::{Game, GameView, Key, Notes, Scratchpad, Tap};
use crate::protocol::{NotesPage, NotesStep, NotesTool, Refusal, Response, Screen};
use crate::rules::Kind;
use crate::view;

pub async fn show_keypad(ctx: &mut ReadContext<'_>, id: GameId, in_place: bool) -> Answer {
    let (game, pad) = load_as_player(ctx, id).await?;
    require_numbers(&game)?;
    edit_or_copy(draw_keypad(ctx, &game, &pad, None), in_place)
}

pub async fn tap(ctx: &mut Context<'_>, id: GameId, key: Key) -> Answer {
    let (game, mut pad) = load_as_player(ctx, id).await?;
    require_numbers(&game)?;

    let (request, rules) = (ctx.request, game.puzzle.rules());
    let ignored = pad.keypad.tap(rules, Tap { id: request.id, key }).err();
    ctx.tx.save_scratchpad(id, request.player.id, &pad);
    let cause = ignored.map(|why| view::scratchpad::explain_ignored(request.wording, rules, why));
    edit(draw_keypad(ctx, &game, &pad, cause))
}

pub fn draw_keypad(
    ctx: &ReadContext<'_>,
    game: &Game,
    pad: &Scratchpad,
    note: Option<String>,
) -> Screen {
    let game = game.view_with(&pad.notes);
    view::scratchpad::keypad(ctx.wording, &game, &pad.keypad, note, Vec::new())
}

fn require_numbers(game: &Game) -> Result<(), Refusal> {
    if game.puzzle.rules().kind() == Kind::Numbers { Ok(()) } else { Err(Refusal::Unknown) }
}

/// Opens the form, or the keypad for a player who has chosen that.
pub async fn ask_for_guess(ctx: &mut ReadContext<'_>, game: &Game) -> Answer {
    let pad = ctx.tx.scratchpad(game.setup.id, ctx.player).await?;
    if game.puzzle.rules().kind() == Kind::Numbers
        && ctx.tx.player_settings(ctx.player).await?.prefers_keypad
    {
        return privately(draw_keypad(ctx, game, &pad, None));
    }
    let view = game.view_with(&pad.notes);
    let draft = pad.draft.current(game, ctx.player);
    Ok(Response::Form(view::games::guess_form(ctx.wording, &view, draft)).into())
}

/// With no page, the notes open in a new message.
pub async fn show_notes(ctx: &mut ReadContext<'_>, id: GameId, page: Option<NotesPage>) -> Answer {
    let (game, pad) = load_as_player(ctx, id).await?;

    let game = GameView { notes: &pad.notes, ..game.view() };
    let notes = view::scratchpad::notes(ctx.wording, &game, page.unwrap_or_default());
    edit_or_copy(notes, page.is_some())
}

pub async fn take_notes(ctx: &mut Context<'_>, id: GameId, step: &NotesStep) -> Answer {
    let (game, mut pad) = load_as_player(ctx, id).await?;

    let (clues, rules, before) = (game.puzzle.clues(), game.puzzle.rules(), pad.notes.clone());
    let page = match *step {
        NotesStep::Open => NotesPage::default(),
        NotesStep::Show(page) => page,
        NotesStep::Add(ref notes) => {
            pad.notes.add(Notes::parse(notes).ok_or(Refusal::Unknown)?, clues);
            NotesPage::default()
        }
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
    let screen =
        view::scratchpad::notes(ctx.wording, &GameView { notes: &pad.notes, ..game.view() }, page);
    if pad.notes != before {
        ctx.tx.save_scratchpad(id, ctx.player, &pad);
        if game.shows_notes() {
            ctx.tx.mark_game_changed(&game);
        }
    }
    edit_or_copy(screen, !matches!(step, NotesStep::Open | NotesStep::Add(_)))
}

async fn load_as_player(ctx: &mut ReadContext<'_>, id: GameId) -> Result<(Game, Scratchpad)> {
    let game = load_game(ctx, id).await?.game;
    check_press(ctx, &game, game.require_player(ctx.player))?;
    Ok((game, ctx.tx.scratchpad(id, ctx.player).await?))
}
