//! `generate`: a level of the endless road as a level file.

use lianliankan::level::made::road;
use serde::Serialize;

use crate::console::{Console, Stop};

#[derive(Serialize)]
struct Generated<'a> {
    level: &'a str,
}

pub fn run(console: &Console, number: u32) -> Result<(), Stop> {
    let text = road::text(number);
    console.answer(&Generated { level: &text }, || text.trim_end().to_owned())
}
