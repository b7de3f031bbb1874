//! A model of how long a person looks for a move.
//!
//! The constants are model-made estimates of a practised casual player. They were not fitted to
//! recordings of people.

use crate::rules::Cover;
use crate::rules::position::Position;
use crate::rules::table::Pair;

/// Pointing at two tiles and pressing them.
pub(super) const SECONDS_TO_PICK: f64 = 1.0;
/// Taking in one tile, with all 36 kinds on the board.
const SECONDS_PER_GLANCE: f64 = 0.14;
/// Even a well hidden move is found by going through the board in order.
const EASE_OF_METHOD: f64 = 0.4;
/// By then a person finds the move or asks for a hint.
const LONGEST_SEARCH: f64 = 25.0;
/// Finding one's bearings after tiles slid, for the square root of their number.
const SECONDS_TO_FOLLOW_SLIDES: f64 = 0.15;
/// Selecting a face-down tile, reading it, and looking around for its twin.
const SECONDS_PER_PEEK: f64 = 1.2;

/// How readily an open pair catches the eye: 1 for twins side by side, less with turns and distance.
pub(super) fn ease(position: &Position, pair: Pair) -> f64 {
    let [a, b] = pair.map(|tile| position.table.reach(tile));
    let gap = a.spot.cell().distance(b.spot.cell()) - 1;
    let by_turns = if gap == 0 {
        1.0
    } else {
        [0.75, 0.6, 0.45][a.turns_to(&b)]
    };
    by_turns / (1.0 + 0.08 * f64::from(gap))
}

/// The time to find and take one of the open moves, whose ease adds up to `total_ease`.
pub(super) fn seconds_for_move(position: &Position, total_ease: f64) -> f64 {
    let kinds = position.left().iter().filter(|&&tiles| tiles > 0).count();
    // Among few kinds, twins stand out without being read one by one.
    let variety = 0.6 + 0.4 * kinds as f64 / 36.0;
    let looking = position.table.tiles_left() as f64 * SECONDS_PER_GLANCE * variety;
    SECONDS_TO_PICK + (looking / (total_ease + EASE_OF_METHOD)).min(LONGEST_SEARCH)
}

/// The time to find and take a move when all of the `hidden_moves` that are open need a face-down
/// tile. Having searched in vain, the player peeks at such tiles in random order.
pub(super) fn seconds_for_hidden_move(position: &Position, hidden_moves: f64) -> f64 {
    let table = &position.table;
    let face_down = (table.present_tiles())
        .filter(|&tile| table.cover(tile) == Some(Cover::FaceDown))
        .count();
    let peeks = ((face_down as f64 + 1.0) / (hidden_moves + 1.0)).max(1.0);
    // One glance over the board shows that nothing is in plain view, and then peeking begins.
    seconds_for_move(position, 1.0) + (peeks * SECONDS_PER_PEEK).min(LONGEST_SEARCH)
}

pub(super) fn seconds_after_slides(slides: usize) -> f64 {
    SECONDS_TO_FOLLOW_SLIDES * (slides as f64).sqrt()
}
