//! The feats that a version 1 profile's records bear witness to.

use std::sync::LazyLock;

use super::achievement::Achievement;
use super::all_records::Records;
use super::feats::Feats;
use crate::level::{Catalogue, Level, Shelf};
use crate::round::Undealt;
use crate::rules::Gravity;

/// As it was when those records were made.
const COMBO_WINDOW_MS: u64 = 4_000;
/// The rules of the dailies repeat every four weeks.
const MOST_DAILIES: usize = 56;

/// Records name a level only by its fingerprint, so no other level's rules can be known.
static SHIPPED: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let catalogue = Catalogue::built_in();
    ([Shelf::Campaign, Shelf::Presets].into_iter())
        .flat_map(|shelf| catalogue.shelf(shelf))
        .filter_map(|listing| listing.level.clone().ok())
        .collect()
});

pub(in crate::profile) fn earlier_feats(records: &Records) -> Feats {
    let mut feats = Feats::default();
    feats.set_totals(records.statistics);
    feats.combo = records.statistics.longest_combo;
    feats.stages = (records.arcade.iter().filter_map(|run| run.stages).max()).unwrap_or(0);
    for gravity in Gravity::ALL.into_iter().take(feats.stages as usize) {
        feats.note_gravity(gravity);
    }

    for level in SHIPPED.iter() {
        for entry in records.top_ten(level) {
            feats.note_win_on(level, level.goal().total(), entry.time_ms, entry.help);
        }
    }
    for (date, entry) in records.dailies.wins().rev().take(MOST_DAILIES) {
        if let Ok(daily) = Undealt::daily(date) {
            let pairs = daily.level.goal().total();
            feats.note_win_on(&daily.level, pairs, entry.time_ms, entry.help);
        }
    }

    for best in records.boards.iter() {
        let (pairs, entry) = (best.ghost.total(), best.entry);
        feats.note_win_of(pairs, entry.time_ms, entry.help);
        let is_unbroken = best.ghost.longest_gap_ms() < COMBO_WINDOW_MS
            && !entry.help.is_assisted()
            && feats.combo as usize >= pairs;
        if is_unbroken {
            feats.note_unbroken_win_of(pairs);
        }

        // A campaign level has only one board, so its whole top ten was played on this one.
        let top_ten = (best.lasts).then(|| records.top_ten_of(best.board.level));
        let is_improved = (top_ten.unwrap_or_default().iter())
            .any(|earlier| earlier.date < entry.date && entry.beats(earlier));
        feats.earn_if(is_improved, Achievement::GhostBeaten);
    }
    feats
}
