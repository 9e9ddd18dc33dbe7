//! `/moo privacy`.

use crate::common::PlayerId;
use crate::protocol::Request;
use crate::service::dispatch::within;
use crate::service::{Access, Answer, RequestContext, Service, edit, privately};
use crate::view::players::privacy;

impl Service {
    pub async fn forget(&self, request: &Request) -> Answer {
        let reply = within!(self, request, WriteExclusive, forget())?;
        self.checkpoint_wal().await;
        Ok(reply)
    }
}

impl RequestContext<'_> {
    pub async fn privacy(&mut self) -> Answer {
        let is_hidden = self.tx.is_hidden(self.request.player.id).await?;
        privately(privacy::overview(self.request.wording, is_hidden))
    }

    pub async fn export(&mut self, part: u16) -> Answer {
        let (data, has_more) = self.tx.export(self.request.player.id, part).await?;
        privately(privacy::export(self.request.wording, &data, part, has_more))
    }

    pub async fn hide(&mut self, is_hidden: bool) -> Answer {
        self.tx.set_hidden(self.request.player.id, is_hidden);
        edit(privacy::overview(self.request.wording, is_hidden))
    }

    /// Leaving a duel or race in play is giving it up, so that no opponent is left waiting.
    async fn forget(&mut self) -> Answer {
        let player = self.request.player.id;
        for id in self.tx.live_contests_anywhere(player).await? {
            let Some(stored) = self.tx.contest(id).await? else { continue };
            let mut stored = self.settle_contest(stored).await?;
            if stored.contest.phase.is_live() {
                stored.contest.quit(player, self.now);
                self.record(&mut stored).await?;
            }
        }
        self.tx.delete_player(player, PlayerId::anonymous(self.request.id));
        edit(privacy::deleted(self.request.wording))
    }
}
