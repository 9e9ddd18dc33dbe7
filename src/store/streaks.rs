//! The streaks of players and of servers.

use super::{Reader, Result, Tx, columns, row, values};
use crate::common::{Day, PlayerId, ServerId};
use crate::guild::Calendar;
use crate::ranking::{Streak, StreakLog};

row!(Streak { days, best, last_day });
row!(StreakLog { latest, settled_days, settled_day, recent: recent_days });

const OF_PLAYER: &str = "SELECT * FROM streaks WHERE player_id = $1";
const OF_SERVER: &str = "SELECT * FROM daily_servers WHERE server_id = $1";

impl Reader {
    pub async fn streak(
        &mut self,
        player: PlayerId,
        calendar: &Calendar,
        today: Day,
    ) -> Result<Streak> {
        let streak: Option<Streak> = self.fetch_optional(OF_PLAYER, values![player]).await?;
        Ok(streak.unwrap_or_default().as_of(today, &self.outages(calendar).await?))
    }

    pub async fn group_streak(
        &mut self,
        server: ServerId,
        calendar: &Calendar,
        today: Day,
    ) -> Result<Streak> {
        let streak: Option<Streak> = self.fetch_optional(OF_SERVER, values![server]).await?;
        Ok(streak.unwrap_or_default().as_of(today, &self.outages(calendar).await?))
    }
}

impl Tx {
    pub async fn add_to_streak(
        &mut self,
        player_id: PlayerId,
        calendar: &Calendar,
        day: Day,
    ) -> Result<()> {
        let log: Option<StreakLog> = self.fetch_optional(OF_PLAYER, values![player_id]).await?;
        if let Some(log) = log.unwrap_or_default().with(day, &self.outages(calendar).await?) {
            self.upsert("streaks", columns![player_id], columns![log]);
        }
        Ok(())
    }

    pub async fn add_to_group_streak(
        &mut self,
        server_id: ServerId,
        calendar: &Calendar,
        day: Day,
    ) -> Result<()> {
        let log: StreakLog = self.fetch_one(OF_SERVER, values![server_id]).await?;
        if let Some(log) = log.with(day, &self.outages(calendar).await?) {
            self.update("daily_servers", columns![server_id], columns![log]);
        }
        Ok(())
    }
}
