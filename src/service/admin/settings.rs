//! `/moo-admin`. The dispatcher has checked that an admin is asking, in a server.

use std::time::Duration;

use crate::common::{BoardId, ChannelId, Player};
use crate::modes::{Outcome, Phase};
use crate::protocol::{AdminControl, BoardChange, Placement, Refusal, Reply, Response, Setting};
use crate::rules::{Code, Kind, RuleOverrides, Rules, is_known_word, read_symbols};
use crate::server::{DailyPost, MAX_PAUSE, WordRule};
use crate::service::{Answer, Failure, RequestContext, edit, edit_or_copy, privately};
use crate::store::StoredGame;
use crate::view::admin::{moderation, settings};

impl RequestContext<'_> {
    pub async fn settings(&mut self, note: Option<String>) -> Answer {
        let server = self.server()?;
        let (post, lists) = (self.tx.daily_post(server).await?, self.lists().await?);
        let screen = settings::overview(self.request.wording, note, &self.settings, post, &lists);
        edit_or_copy(screen, self.request.source.is_some())
    }

    pub async fn set(&mut self, setting: &Setting) -> Answer {
        let mut note = settings::saved(self.request.wording);
        match *setting {
            Setting::Rules(overrides) => {
                let is_reset = overrides == RuleOverrides::default();
                let overrides =
                    if is_reset { overrides } else { overrides.or(self.settings.default_rules) };
                Rules::new(overrides.options())?;
                self.settings.default_rules = overrides;
            }
            Setting::Hints(are_on) => self.settings.allows_hints = are_on,
            Setting::PauseSeconds(seconds) => {
                let pause = seconds.try_into().ok().map(Duration::from_secs);
                self.settings.pause =
                    pause.filter(|&pause| pause <= MAX_PAUSE).ok_or(Refusal::PauseTooLong)?;
            }
            Setting::Language(language) => self.settings.language = language,
            Setting::Channel(channel, false) if !self.settings.channels.contains(&channel) => {
                return Err(Refusal::ChannelNotListed.into());
            }
            Setting::Channel(channel, is_allowed) => {
                self.settings.set_channel(channel, is_allowed)?
            }
            Setting::Everywhere => self.settings.channels.clear(),
            Setting::Word(ref text, rule) => {
                let word = read_word(text).ok_or(Refusal::NotAWord)?;
                let is_needless = rule == WordRule::Allow && is_known_word(&word);
                self.settings.set_word(word, if is_needless { WordRule::Reset } else { rule })?;
                if is_needless {
                    note = settings::already_a_guess(self.request.wording, word);
                }
            }
        }
        self.tx.save_server_settings(self.server()?, &self.settings);
        self.settings(Some(note)).await
    }

    /// The first post goes out at once, so that a missing permission shows while the admin is there.
    pub async fn set_daily_post(&mut self, channel: Option<ChannelId>) -> Answer {
        let server = self.server()?;
        let Some(channel) = channel else {
            self.tx.delete_daily_post(server);
            return self.settings(Some(settings::saved(self.request.wording))).await;
        };
        let wording = self.request.server_wording.unwrap_or(self.request.wording);
        let running = self
            .tx
            .daily_post(server)
            .await?
            .filter(|post| post.channel == channel && post.next.is_ok());
        let post =
            running.unwrap_or(DailyPost { channel, wording, next: Ok(self.now), claimed_at: None });
        self.tx.save_daily_post(server, DailyPost { wording, ..post });
        self.wakes_jobs = true;
        self.settings(Some(settings::saved(self.request.wording))).await
    }

    pub async fn export_standings(&mut self, season: Option<i64>) -> Answer {
        let season = self.season(season)?;
        privately(moderation::export(
            self.request.wording,
            season,
            &self.tx.totals(self.server()?, season).await?,
        ))
    }

    /// A daily is not the server's to end.
    pub async fn ask_to_end(&mut self, player: Option<&Player>) -> Answer {
        let player = player.unwrap_or(&self.request.player).id;
        let mut games = self.tx.running_games(self.request.place.channel, player).await?;
        games.retain(|stored| stored.game.setup.mode.is_plain());
        let contests = self.live_contests(player).await?;
        let games: Vec<_> = games.iter().map(|stored| &stored.game.setup).collect();
        let contests: Vec<_> = contests.iter().map(|stored| stored.contest.view()).collect();
        privately(moderation::ask_to_end(self.request.wording, &games, &contests))
    }

    pub async fn ask_for_season(&mut self) -> Answer {
        privately(moderation::ask_for_season(self.request.wording, self.settings.season))
    }

    pub async fn confirm(&mut self, control: AdminControl) -> Answer {
        let (server, wording) = (self.server()?, self.request.wording);
        match control {
            AdminControl::AllowEverywhere => self.set(&Setting::Everywhere).await,
            AdminControl::End(board) => {
                let board = self.call_off(board).await?;
                Ok(Reply { board, ..Response::Edit(moderation::ended(wording)).into() })
            }
            AdminControl::Remove(player) => {
                self.tx.remove_from_boards(server, player);
                edit(moderation::removed(wording))
            }
            AdminControl::Season(season) => {
                if Some(season) == self.settings.season.checked_add(1) {
                    self.settings.season = season;
                    self.tx.save_server_settings(server, &self.settings);
                }
                edit(moderation::season_begun(wording, self.settings.season))
            }
            AdminControl::ReplaceList(draft) => self.replace_list(draft).await,
            AdminControl::DeleteList(list) => self.delete_list(list).await,
        }
    }

    /// Returns the game's board, which must catch up. The sweeper redraws a contest's.
    async fn call_off(&mut self, board: BoardId) -> Result<Option<BoardChange>, Failure> {
        match board {
            BoardId::Game(id) => {
                let is_here = |stored: &StoredGame| {
                    stored.game.setup.place == self.request.place
                        && stored.game.setup.mode.is_plain()
                };
                let stored = self.tx.game(id).await?.filter(is_here).ok_or(Refusal::Gone)?;
                let drawn = self.drawn_board(&stored.game);
                let StoredGame { mut game, board: previous, .. } = self.settle(stored);
                if game.is_running() {
                    game.end(Outcome::CalledOff, self.now);
                    self.tx.end_game(&game);
                }
                Ok(Some(BoardChange { drawn, previous, placement: Placement::Elsewhere }))
            }
            BoardId::Contest(id) => {
                let mut stored = self.find_contest(id).await?;
                if stored.contest.phase.is_live() {
                    stored.contest.end(Phase::CalledOff, self.now);
                    self.record(&mut stored).await?;
                }
                Ok(None)
            }
        }
    }
}

fn read_word(text: &str) -> Option<Code> {
    let letters = read_symbols(text)
        .ok()
        .filter(|letters| letters.bytes().all(|l| l.is_ascii_alphabetic()))?;
    Code::new(letters).filter(|word| Kind::Words.lengths().contains(&(word.symbols().len() as u8)))
}
