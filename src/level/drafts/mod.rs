//! A level as it is being made: its fields, painting it, and writing it out.

pub(super) mod draft;
pub(super) mod editing;
pub(super) mod inspection;
pub(super) mod paint;
mod scatter;
mod stored;
mod write;
