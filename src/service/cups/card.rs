//! A cup's public card.

use crate::common::BoardId;
use crate::modes::BoardVersion;
use crate::protocol::{DrawnBoard, Screen};
use crate::store::{StoreError, StoredCup, Tx};
use crate::view;
use crate::view::cups::PODIUM;

pub async fn draw_cup_card(tx: &mut Tx, stored: &StoredCup) -> Result<Screen, StoreError> {
    let standings = tx.cup_standings(&stored.cup.info, 0, PODIUM, None).await?;
    Ok(view::cups::card(
        stored.board.wording,
        &stored.cup.info,
        stored.cup.revealed_secrets(),
        &standings,
    ))
}

pub fn drawn_cup_card(StoredCup { cup, revision, board, .. }: &StoredCup) -> DrawnBoard {
    let version =
        BoardVersion { steps: *revision, notes_hash: 0, is_running: cup.info.phase.is_live() };
    DrawnBoard {
        id: BoardId::Cup(cup.info.id),
        channel: cup.info.channel,
        version,
        wording: board.wording,
    }
}
