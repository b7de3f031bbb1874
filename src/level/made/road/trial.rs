//! A few quick games on a deal, to tell how hard it is and how long it takes.
//!
//! This follows the rater's model, but in whole numbers and with constants of its own. So the rater
//! is free to change, while the road stays as it is on every platform.

use super::player::{self, Game, Style};
use crate::level::made::Chance;
use crate::rules::pieces::pause;
use crate::rules::{Board, Rules};

/// Each of the two players plays so many games.
const GAMES: u32 = 8;

pub(super) struct Trial {
    /// The moves on the first board that need no face-down tile.
    pub opening_moves: usize,
    /// The attentive player's mean time for a match.
    pub pace_ms: u32,
    careless: Vec<Game>,
    attentive: Vec<Game>,
}

impl Trial {
    pub async fn of(board: &Board, rules: Rules) -> Self {
        let mut chance = Chance::new("road trial", 0);
        let (mut careless, mut attentive) = (Vec::new(), Vec::new());
        for _ in 0..GAMES {
            pause().await;
            careless.push(player::play(board, rules, Style::Careless, &mut chance));
            attentive.push(player::play(board, rules, Style::Attentive, &mut chance));
        }
        let total = |of: fn(&Game) -> u32| attentive.iter().map(of).sum::<u32>();
        let moves = board.moves(rules).into_iter();
        Self {
            opening_moves: moves
                .filter(|&pair| !player::is_hidden(board, pair))
                .count(),
            pace_ms: total(|game| game.ms) / total(|game| game.matches).max(1),
            careless,
            attentive,
        }
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.careless.iter().chain(&self.attentive)
    }

    /// The matches of the shortest win, if any game was won.
    pub fn fewest_matches(&self) -> Option<u32> {
        let wins = self.games().filter(|game| game.is_won);
        wins.map(|game| game.matches).min()
    }

    /// The mean matches of the attentive player's wins, or else of the longest game.
    pub fn matches(&self) -> u32 {
        let wins = || self.attentive.iter().filter(|game| game.is_won);
        let sum: u32 = wins().map(|game| game.matches).sum();
        let longest = self.games().map(|game| game.matches).max();
        sum.checked_div(wins().count() as u32)
            .or(longest)
            .unwrap_or(0)
    }

    /// Of every hundred games, how many get stuck or take more than `most` matches.
    pub fn dead_ends(&self, most: u32) -> u32 {
        let lost = self.games().filter(|it| !it.is_won || it.matches > most);
        lost.count() as u32 * 100 / (2 * GAMES)
    }

    /// In hundredths of the rater's scale, when a win may take at most `most` matches.
    pub fn difficulty(&self, most: u32) -> u32 {
        let searching = 450 * doublings(self.pace_ms.min(8_000), 1_000) / 300;
        let length = 300 * doublings(self.matches().min(most), 2) / 700;
        searching + length + 250 * self.dead_ends(most) / 100
    }
}

/// How many hundredths of a doubling `value` is above `low`.
fn doublings(value: u32, low: u32) -> u32 {
    // The whole logarithm of an eighth power counts eighths, and a straight line serves between them.
    let power = (u128::from(value.clamp(low, 128 * low)) * 128 / u128::from(low)).pow(8);
    let eighths = power.ilog2();
    let between = (power / ((1 << eighths) / 100)) as u32 - 100;
    ((eighths - 8 * 7) * 100 + between) / 8
}
