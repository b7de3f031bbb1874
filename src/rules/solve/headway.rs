//! The answer that every kind of search gives after each step.

use crate::rules::Move;

/// What one small portion of a search came to.
pub(super) enum Headway {
    Searching,
    Won(Vec<Move>),
    Exhausted,
}
