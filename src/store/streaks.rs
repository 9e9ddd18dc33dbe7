//! The streaks of players and of servers.

use super::{Reader, Result, Tx, columns, row, values};
use crate::common::{Day, PlayerId, ServerId};
use crate::guild::Calendar;
use crate::ranking::{Streak, StreakLog};

row!(Streak { days, best, last_day });
row!(StreakLog { latest, settled_days, settled_day, recent: recent_days });

/// Whose streak it is. A server's counts the dates on which anyone there finished a daily.
#[derive(Clone, Copy, derive_more::From)]
pub enum StreakOf {
    Player(PlayerId),
    Server(ServerId),
}

impl Reader {
    async fn streak_log(&mut self, owner: StreakOf) -> Result<StreakLog> {
        let (sql, id) = match owner {
            StreakOf::Player(id) => ("SELECT * FROM streaks WHERE player_id = $1", id.0),
            StreakOf::Server(id) => ("SELECT * FROM daily_servers WHERE server_id = $1", id.0),
        };
        Ok(self.fetch_optional(sql, values![id]).await?.unwrap_or_default())
    }

    pub async fn streak(&mut self, of: StreakOf, dates: &Calendar, today: Day) -> Result<Streak> {
        Ok(self.streak_log(of).await?.latest.as_of(today, &self.outages(dates).await?))
    }
}

impl Tx {
    pub async fn add_to_streak(&mut self, of: StreakOf, dates: &Calendar, day: Day) -> Result<()> {
        let log = self.streak_log(of).await?.with(day, &self.outages(dates).await?);
        match (log, of) {
            (None, _) => {}
            (Some(log), StreakOf::Player(player_id)) => {
                self.upsert("streaks", columns![player_id], columns![log])
            }
            (Some(log), StreakOf::Server(server_id)) => {
                self.update("daily_servers", columns![server_id], columns![log])
            }
        }
        Ok(())
    }
}
