//! The rows of a leaderboard.

use super::text::{SHORT_NAME, medal, name, widest};
use crate::common::{PlayerId, Wording};
use crate::ranking::Standing;

/// The name comes last, so that the figures line up whatever its width.
pub fn table(
    wording: Wording,
    rows: &[Standing],
    figure: impl Fn(i64) -> String,
    asker: Option<PlayerId>,
) -> Vec<String> {
    let ranks: Vec<_> = rows.iter().map(|row| format!("#{}", row.rank)).collect();
    let figures: Vec<_> = rows.iter().map(|row| figure(row.value)).collect();
    let rank_width = widest(&ranks);
    let figure_width = widest(&figures);
    let lines = rows.iter().zip(ranks.iter().zip(&figures)).map(|(row, (rank, figure))| {
        let name = name(wording, &row.player, SHORT_NAME);
        let name = if Some(row.player.id) == asker { format!("**{name}**") } else { name };
        let medal = medal(row.rank).map(|medal| format!(" {medal}")).unwrap_or_default();
        format!("`{rank:<rank_width$}  {figure:>figure_width$}` {name}{medal}")
    });
    lines.collect()
}
