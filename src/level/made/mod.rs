//! Levels that the game makes up: those of the endless road, and the boards of the daily.
//!
//! Everybody plays the same ones, so nothing in this folder may change what it makes: not a shape,
//! not a constant, and not the order in which numbers are drawn. Tests pin it. Every choice is made
//! in whole numbers, which are the same on any platform. `docs/made-levels.md` explains the method.

mod chance;
mod marks;
mod recipe;
pub mod road;
mod shapes;
#[cfg(test)]
mod tests;

pub(crate) use chance::Chance;
pub(crate) use recipe::{Pull, Recipe};
pub(crate) use shapes::{Family, Shape};
