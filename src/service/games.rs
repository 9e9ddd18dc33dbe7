//! What every kind of game needs: drawing its secret and loading it.

use super::game_boards::draw_board;
use super::outages::is_cup_over;
use super::{Answer, Failure, ReadContext, Result, edit_or_copy};
use crate::common::{BoardId, GameId, Redacted, bail_if};
use crate::guild::word_lists::WordList;
use crate::modes::{Cup, Game, GameSetup, Mode, Ownership};
use crate::protocol::{Refusal, Target};
use crate::rules::{Kind, Options, Puzzle, Rules, Spelling, Vocabulary, Word};
use crate::store::{Lock, StoredGame, WantedGames};
use crate::view::games::BoardExtras;

const MAX_DRAWS: usize = 20;
/// How far back a draw looks.
const RECENT_GAMES: usize = 100;
const GAMES_OF_A_DECK: usize = 1000;

/// The server's default rules fill in the options that were not named.
pub fn resolve_rules(ctx: &ReadContext<'_>, options: Options) -> Result<Rules, Refusal> {
    Ok(Rules::new(ctx.settings.fill_in(options))?)
}

pub async fn new_game_setup(ctx: &mut ReadContext<'_>, mode: Mode) -> Result<GameSetup> {
    let request = ctx.request;
    Ok(GameSetup {
        id: GameId(request.id.0),
        place: request.place,
        mode,
        starter: request.player.clone(),
        private: false,
        // Anyone in a channel may be new.
        for_newcomer: mode.ownership() == Ownership::Channel
            || !ctx.tx.has_won(request.player.id).await?,
        list: None,
        cup_name: None,
    })
}

pub async fn draw_secret(ctx: &mut ReadContext<'_>, rules: Rules) -> Result<Word> {
    Ok(draw_puzzle(ctx, rules.options(), None).await?.secret())
}

/// A word is not one that the player or the channel has had lately.
pub async fn draw_puzzle(
    ctx: &mut ReadContext<'_>,
    asked: Options,
    list: Option<&WordList>,
) -> Result<Puzzle<Word>> {
    let mut recent = Vec::new();
    if list.is_some() || ctx.settings.fill_in(asked).kind == Some(Kind::Words) {
        let games = if list.is_some() { GAMES_OF_A_DECK } else { RECENT_GAMES };
        recent = ctx.tx.recent_secrets(ctx.request.place.channel, ctx.player, games).await?;
    }
    Ok(draw_avoiding(ctx, asked, list, &recent)?)
}

/// Draws the rules' secret, or a word of the list, which then gives the length.
pub fn draw_avoiding(
    ctx: &ReadContext<'_>,
    asked: Options,
    list: Option<&WordList>,
    avoided: &[Word],
) -> Result<Puzzle<Word>, Refusal> {
    let rng = &mut *ctx.service.rng.lock();
    let Some(list) = list else {
        let rules = resolve_rules(ctx, asked)?;
        let blocked = rules.codes(&ctx.settings.blocked_words);
        let avoided = rules.codes(avoided);
        // A word that was blocked in disguise has no code, and is found only once it is drawn.
        let draw = || rules.draw_unblocked(&blocked, &avoided, rng).to_word(rules);
        let mut draws = std::iter::repeat_with(draw).take(MAX_DRAWS);
        let secret = draws.find(|word| ctx.settings.may_show(word, rules.vocabulary()));
        return Ok(Puzzle::new(rules, secret.ok_or(Refusal::NoSuchWord)?));
    };
    let vocabulary = Vocabulary::ServerList(list.summary.language);
    let secret = list
        .draw(avoided, |word| ctx.settings.may_show(word, vocabulary), rng)
        .ok_or(Refusal::NoSuchWord)?;
    Ok(Puzzle::new(list.rules(asked, Some(secret.length()))?, secret.clone()))
}

pub fn new_game(
    ctx: &ReadContext<'_>,
    setup: GameSetup,
    puzzle: Puzzle<Word>,
    list: Option<&WordList>,
) -> Game {
    let summary = list.map(|list| &list.summary);
    let setup = GameSetup { list: summary.map(|list| list.name.shown.clone()), ..setup };
    Game {
        server_allows_hints: ctx.settings.allows_hints,
        meaning: list.and_then(|list| list.meaning(&puzzle.secret())).map(Redacted::new),
        open_list: summary.filter(|list| list.is_open).map(|list| list.id),
        ..Game::new(setup, puzzle, ctx.now)
    }
}

/// Refuses a game of another channel, unless its mode follows its player.
pub async fn load_game(ctx: &mut ReadContext<'_>, id: GameId) -> Result<StoredGame> {
    let stored = ctx.games(WantedGames::One(id)).await?.pop().ok_or(Refusal::Gone)?;
    let setup = &stored.game.setup;
    let is_elsewhere = setup.place.channel != ctx.request.place.channel;
    bail_if!(is_elsewhere && !setup.mode.properties().follows_player, Refusal::Gone);
    let is_anothers = setup.private && setup.starter.id != ctx.player;
    bail_if!(is_anothers, Refusal::NotYourGame(setup.starter.clone()));
    require_current(ctx, stored).await
}

/// The player's latest finished game here and the channel's, with the later one last.
pub async fn finished_games(ctx: &mut ReadContext<'_>, target: Target) -> Result<Vec<Game>> {
    let stored = ctx.tx.latest_games(ctx.request.place.channel, ctx.player).await?;
    let mut games: Vec<_> = stored.into_iter().map(|stored| stored.game).collect();
    games.retain(|game| target.allows(game));
    games.sort_by_key(|game| game.ending.map(|ending| ending.at));
    Ok(games)
}

/// Returns the running game that keeps this owner from starting another here.
pub async fn blocking_game(
    ctx: &mut ReadContext<'_>,
    ownership: Ownership,
) -> Result<Option<StoredGame>> {
    let running = ctx.games(WantedGames::Running(ctx.request.place.channel, ctx.player)).await?;
    let is_it = |StoredGame { game, .. }: &StoredGame| {
        game.setup.mode.properties().is_exclusive && game.setup.mode.ownership() == ownership
    };
    let Some(stored) = running.into_iter().find(is_it) else { return Ok(None) };
    require_current(ctx, stored).await.map(Some)
}

/// Every game that a request plays in or shows passes through here.
pub async fn require_current(ctx: &mut ReadContext<'_>, stored: StoredGame) -> Result<StoredGame> {
    let GameSetup { id, place, ref starter, .. } = stored.game.setup;
    if stored.game.is_overdue(ctx.now) || stored.game.has_outlasted_cup() {
        let locks = vec![Lock::Player(starter.id), Lock::Channel(place.channel)];
        return Err(Failure::Overdue(BoardId::Game(id), locks));
    }
    if let Some(round) = stored.game.setup.mode.cup().filter(|_| stored.game.is_running())
        && let Some(stored) = Box::pin(ctx.tx.cup(round.cup)).await?
    {
        require_current_cup(ctx, &stored.cup).await?;
    }
    Ok(stored)
}

pub async fn require_current_cup(ctx: &mut ReadContext<'_>, cup: &Cup) -> Result<()> {
    // Its rounds are played in any channel.
    let overdue = Failure::Overdue(BoardId::Cup(cup.info.id), vec![Lock::Everything]);
    if is_cup_over(&mut ctx.tx, cup, ctx.now).await? { Err(overdue) } else { Ok(()) }
}

/// Paging is private, so that one reader does not move the board under the others.
pub async fn turn_page(ctx: &mut ReadContext<'_>, id: GameId, page: u16) -> Answer {
    let game = load_game(ctx, id).await?.game;
    let extras = BoardExtras { page, ..BoardExtras::default() };
    edit_or_copy(draw_board(ctx, ctx.wording, &game, extras), ctx.request.source_is_private())
}
