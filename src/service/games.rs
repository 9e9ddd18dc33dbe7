//! What every kind of game needs: drawing its secret, loading it and showing its board.

use super::context::Context;
use super::{Answer, Call, Failure, Overdue, Result, edit, edit_or_copy};
use crate::common::{BoardId, GameId, LiveBoardId, MatchId, Redacted, RequestId, Wording, Zone};
use crate::guild::word_lists::WordList;
use crate::modes::{Game, GameSetup, GameView, Mode, MoveError, Ownership, logic};
use crate::protocol::{
    Audience, BoardAddress, BoardChange, BoardToken, DrawnBoard, LiveBoard, Placement, Refusal,
    Reply, Response, Screen, Target,
};
use crate::rules::{Kind, Puzzle, RuleOverrides, Rules, Spelling, Vocabulary, Word};
use crate::store::{StoreError, StoredGame, WantedGames};
use crate::view;

const MAX_DRAWS: usize = 20;
/// How far back a draw looks.
const RECENT_GAMES: usize = 100;
const GAMES_OF_A_DECK: usize = 1000;

/// The server's default rules fill in the options that were not named.
pub fn resolve_rules(ctx: &Context<'_>, overrides: RuleOverrides) -> Result<Rules, Refusal> {
    Ok(Rules::new(ctx.settings.fill_in(overrides))?)
}

pub async fn new_game_setup(ctx: &mut Context<'_>, mode: Mode) -> Result<GameSetup, StoreError> {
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

pub async fn draw_secret(ctx: &mut Context<'_>, rules: Rules) -> Result<Word> {
    Ok(draw_puzzle(ctx, rules.options().into(), None).await?.secret())
}

/// A word is not one that the player or the channel has had lately.
pub async fn draw_puzzle(
    ctx: &mut Context<'_>,
    asked: RuleOverrides,
    list: Option<&WordList>,
) -> Result<Puzzle<Word>> {
    let mut recent = Vec::new();
    if list.is_some() || ctx.settings.fill_in(asked).kind == Kind::Words {
        let games = if list.is_some() { GAMES_OF_A_DECK } else { RECENT_GAMES };
        recent = ctx.tx.recent_secrets(ctx.request.place.channel, ctx.player, games).await?;
    }
    Ok(draw_avoiding(ctx, asked, list, &recent)?)
}

/// Draws the rules' secret, or a word of the list, which then gives the length.
pub fn draw_avoiding(
    ctx: &Context<'_>,
    asked: RuleOverrides,
    list: Option<&WordList>,
    avoided: &[Word],
) -> Result<Puzzle<Word>, Refusal> {
    let rng = &mut *ctx.service.rng();
    let Some(list) = list else {
        let rules = resolve_rules(ctx, asked)?;
        let blocked = rules.codes(&ctx.settings.blocked_words);
        let avoided = rules.codes(avoided);
        // A word that was blocked in disguise has no code, and is found only once it is drawn.
        let draw = || rules.draw_allowed_secret(&blocked, &avoided, rng).to_word(rules);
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
    ctx: &Context<'_>,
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
pub async fn load_game(ctx: &mut Context<'_>, id: GameId) -> Result<StoredGame> {
    let stored = ctx.games(WantedGames::One(id)).await?.pop().ok_or(Refusal::Gone)?;
    let setup = &stored.game.setup;
    if setup.place != ctx.request.place && !setup.mode.properties().follows_player {
        return Err(Refusal::Gone.into());
    }
    if setup.private && setup.starter.id != ctx.player {
        return Err(Refusal::NotYourGame(setup.starter.clone()).into());
    }
    require_current(ctx, stored)
}

/// The player's latest finished game here and the channel's, with the later one last.
pub async fn finished_games(
    ctx: &mut Context<'_>,
    target: Target,
) -> Result<Vec<Game>, StoreError> {
    let stored = ctx.tx.latest_games(ctx.request.place.channel, ctx.player).await?;
    let mut games: Vec<_> = stored.into_iter().map(|stored| stored.game).collect();
    games.retain(|game| target.allows(game));
    games.sort_by_key(|game| game.ending.map(|ending| ending.at));
    Ok(games)
}

/// Returns the running game that keeps this owner from starting another here.
pub async fn blocking_game(
    ctx: &mut Context<'_>,
    ownership: Ownership,
) -> Result<Option<StoredGame>> {
    let running = ctx.tx.running_games(ctx.request.place.channel, ctx.player).await?;
    let is_it = |StoredGame { game, .. }: &StoredGame| {
        game.setup.mode.properties().is_exclusive && game.setup.mode.ownership() == ownership
    };
    running.into_iter().find(is_it).map(|stored| require_current(ctx, stored)).transpose()
}

/// Every game that a request plays in or shows passes through here.
pub fn require_current(ctx: &Context<'_>, stored: StoredGame) -> Result<StoredGame> {
    let GameSetup { id, place, ref starter, .. } = stored.game.setup;
    if stored.game.is_overdue(ctx.now) || stored.game.has_outlasted_cup() {
        return Err(Failure::Overdue(Overdue::Match {
            board: MatchId::Game(id),
            player: starter.id,
            channel: place.channel,
        }));
    }
    Ok(stored)
}

/// Paging is private, so that one reader does not move the board under the others.
pub async fn turn_page(ctx: &mut Context<'_>, id: GameId, page: u16) -> Answer {
    let game = load_game(ctx, id).await?.game;
    edit_or_copy(draw_board(ctx, ctx.wording, &game, page), ctx.request.source_is_private())
}

/// Redraws the game's board if the request came from it. Any other message may be on its way
/// to deletion, so there a new board takes over.
pub fn show_board(ctx: &mut Context<'_>, stored: StoredGame, note: Option<String>) -> Answer {
    let StoredGame { game, board: previous, focus } = stored;
    let id = game.setup.id;
    let channel = ctx.request.place.channel;
    // A race's public board can have the same origin as a racer's private one.
    let pressed = ctx.request.source.filter(|source| source.is_private || !game.setup.private);
    let in_place = pressed
        .and_then(|source| source.origin)
        .filter(|&origin| previous.as_ref().is_some_and(|b| b.origin == origin));
    if game.is_running() {
        let address = reply_address(ctx, in_place.unwrap_or(ctx.request.id));
        ctx.tx.replace_board(&game, previous.as_ref(), &address);
    }
    let has_moved =
        game.setup.mode.properties().follows_player && game.setup.place.channel != channel;
    if has_moved {
        ctx.tx.move_game(id, channel);
    }
    if has_moved || game.setup.mode.ownership() == Ownership::Channel || focus != Some(id) {
        ctx.tx.focus(channel, ctx.player, id);
    }
    let drawn = drawn_board(ctx, &game);
    let screen = Screen { text: note, ..draw_board(ctx, drawn.wording, &game, 0) };
    let (response, placement) = match in_place {
        Some(_) => (Response::Edit(screen), Placement::InPlace),
        None if game.setup.private => (Response::Post(screen, Audience::Player), Placement::New),
        None if game.needs_public_board() && !ctx.request.can_reply_publicly => {
            return Err(Refusal::CannotShare.into());
        }
        None => (Response::Post(screen, Audience::Everyone), Placement::New),
    };
    Ok(Reply::with_board(response, BoardChange { drawn, previous, placement }))
}

pub fn insert_and_show(ctx: &mut Context<'_>, game: Game) -> Answer {
    ctx.tx.insert_game(&game);
    show_board(ctx, StoredGame { game, board: None, focus: None }, None)
}

pub fn draw_board(ctx: &Context<'_>, wording: Wording, game: &Game, page: u16) -> Screen {
    let is_in_server = ctx.request.place.server.is_some();
    let screen = view::games::board(
        wording,
        &GameView { is_in_server, zone: ctx.zone(), ..game.view() },
        page,
    );
    Screen { unexplained: unexplained(game, wording, ctx.zone()), ..screen }
}

pub fn unexplained(
    game: &Game,
    wording: Wording,
    zone: Zone,
) -> Option<Box<(Game, Wording, Zone)>> {
    (game.setup.mode.properties().has_one_answer && !game.is_running())
        .then(|| Box::new((game.clone(), wording, zone)))
}

/// Call this with no transaction open. If the solver is too busy, the board goes without.
pub async fn add_solution(call: Call<'_>, screen: &mut Screen) {
    let Some((game, wording, zone)) = screen.unexplained.take().map(|boxed| *boxed) else { return };
    let draw = move || {
        let solution = logic::solution(&game);
        view::games::board(wording, &GameView { solution: Some(&solution), zone, ..game.view() }, 0)
            .embed
    };
    if let Ok(embed) = call.solve(draw).await {
        screen.embed = embed;
    }
}

pub fn drawn_board(ctx: &Context<'_>, game: &Game) -> DrawnBoard {
    DrawnBoard {
        id: BoardId::Game(game.setup.id),
        channel: ctx.request.place.channel,
        version: game.version(),
        wording: if game.needs_public_board() {
            ctx.public_wording()
        } else {
            ctx.wording(game.setup.private)
        },
    }
}

pub fn reply_address(ctx: &Context<'_>, origin: RequestId) -> BoardAddress {
    let token = BoardToken { value: ctx.request.token.clone(), issued_at: ctx.now };
    BoardAddress { origin, token: Some(token), message: None }
}

/// A button that has outlived its game brings its message up to date.
pub fn unless_refused(
    ctx: &Context<'_>,
    verdict: Result<(), MoveError>,
    game: &Game,
    answer: Answer,
) -> Answer {
    match verdict {
        Ok(()) => answer,
        Err(MoveError::Over) => {
            edit(draw_board(ctx, ctx.wording(ctx.request.source_is_private()), game, 0))
        }
        Err(error) => Err(ctx.refuse_move(error, game).into()),
    }
}

/// A live board that this request's reply is about to show.
pub fn new_live_board(ctx: &Context<'_>, id: LiveBoardId, revision: usize) -> LiveBoard {
    LiveBoard {
        id,
        place: ctx.request.place,
        day: ctx.today(),
        zone: ctx.zone(),
        revision,
        address: reply_address(ctx, ctx.request.id),
        wording: ctx.public_wording(),
        bot_is_present: ctx.can_use_channel(),
        drawn_revision: Some(revision),
        drawn_at: ctx.now,
        owes_post: false,
        claimed_at: None,
    }
}
