//! Turning Assist on and off, keeping its colours current, and saying why a tile has its colour.

use super::game_boards::{board_wording, check_press, show_board_with};
use super::games::load_game;
use super::{Answer, Context, ReadContext, Result, edit, privately};
use crate::common::GameId;
use crate::modes::Game;
use crate::protocol::{Button, PlayerSettings, Refusal};
use crate::solver::{Candidates, Position, assist, reasons};
use crate::view;
use crate::view::games::BoardExtras;

/// Works out the colours for the clues as they stand.
pub fn colour(ctx: &mut Context<'_>, game: &mut Game) -> Result<()> {
    let clues = game.puzzle.clues().coded().ok_or(Refusal::NoAssist)?;
    let proven =
        ctx.solve(clues, |clues, _| assist::proven(&Position::new(clues, Candidates::Secrets)))?;
    game.set_colours(Some(proven.into()));
    ctx.tx.save_assist(game);
    Ok(())
}

/// A finished game's button changes only the games to come.
pub async fn switch(ctx: &mut Context<'_>, id: GameId, is_on: bool) -> Answer {
    let mut stored = load_game(ctx, id).await?;
    let (game, settings) = (&mut stored.game, ctx.tx.player_settings(ctx.player).await?);
    ctx.tx.save_player_settings(ctx.player, PlayerSettings { wants_assist: is_on, ..settings });
    if !game.is_running() {
        return privately(view::coach::assist_remembered(ctx.wording, is_on));
    }
    game.require_player(ctx.player).map_err(|error| ctx.refuse_move(error, game))?;
    if !is_on {
        game.set_colours(None);
        ctx.tx.save_assist(game);
    } else if game.allows_assist() && ctx.settings.allows_hints {
        colour(ctx, game)?;
    } else {
        return Err(Refusal::NoAssist.into());
    }
    let note = is_on.then(|| view::coach::assist_legend(board_wording(ctx, game), &game.setup));
    show_board_with(ctx, stored, BoardExtras::note(note)).await
}

/// After a good run it suggests, once, that the player try without.
pub async fn urge_to_try(ctx: &mut Context<'_>, game: &Game) -> Result<Option<(String, Button)>> {
    let settings = ctx.tx.player_settings(ctx.player).await?;
    if settings.was_urged_to_try
        || !settings.wants_assist
        || !ctx.tx.has_assisted_run(ctx.player).await?
    {
        return Ok(None);
    }
    ctx.tx.save_player_settings(ctx.player, PlayerSettings { was_urged_to_try: true, ..settings });
    Ok(Some(view::coach::try_without_assist(board_wording(ctx, game), game.setup.id)))
}

pub async fn why(ctx: &mut ReadContext<'_>, id: GameId, symbol: &str) -> Answer {
    let game = load_game(ctx, id).await?.game;
    check_press(ctx, &game, game.require_player(ctx.player))?;
    let note =
        game.colours().and_then(|colours| colours.note_of(symbol)).ok_or(Refusal::NoAssist)?;
    let way = ctx.solve((game.puzzle.clues().clone(), note), |(clues, note), _| {
        reasons::explain_note(clues, note)
    })?;
    edit(view::coach::why(ctx.wording, &game.view(), Some((symbol, way.as_ref()))))
}
