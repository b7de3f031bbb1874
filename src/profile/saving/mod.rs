//! How changes reach the storage safely, whatever another window does and whenever the game is killed.

mod backlog;
pub(super) mod change;
pub(super) mod collection;
pub(super) mod contents;
pub(super) mod document;
pub(super) mod item;
pub(super) mod names;
pub(super) mod notice;
pub(super) mod profile_file;
pub(super) mod writer;
