//! A round that is over, boiled down to what is recorded.

use super::boards::{BoardKey, replay_to_keep};
use super::feats::Feats;
use super::ghost::Ghost;
use super::ranking::Entry;
use super::recent_wins::Win;
use super::statistics::Statistics;
use crate::round::{Date, Mode, Recording, Round};

/// What the records need of a round that is over.
#[derive(Clone)]
pub(in crate::profile) struct Finished {
    pub id: u64,
    pub mode: Mode,
    pub board: BoardKey,
    /// Whether the level deals this board every time.
    pub is_only_board: bool,
    /// For an arcade stage, that of the whole run so far.
    pub entry: Entry,
    pub stars: u8,
    pub ghost: Ghost,
    pub replay: Option<Recording>,
    pub totals: Statistics,
    pub feats: Feats,
    pub win: Option<Win>,
}

impl Finished {
    /// `own_best` is the best result on the same board until now.
    pub fn new(id: u64, round: &Round, date: Date, own_best: Option<Entry>) -> Self {
        let (score, time_ms, help) = (round.score(), round.final_time_ms(), round.help());
        let entry = match round.run_so_far() {
            Some(run) => Entry {
                id: run.seed,
                date,
                time_ms: run.time_ms,
                score,
                help: run.help,
                stages: Some(run.stage),
                moves: None,
            },
            None => Entry {
                id,
                date,
                time_ms,
                score,
                help,
                stages: None,
                moves: round.moves_made(),
            },
        };
        // Another copy may have finished this very round.
        let beats_own_best = own_best.is_some_and(|best| best.id != id && entry.beats(&best));
        Self {
            id,
            mode: round.mode().clone(),
            board: BoardKey::new(round.level(), round.seed()),
            is_only_board: round.level().is_fixed() || round.level().seed() == Some(round.seed()),
            entry,
            stars: round.stars(),
            ghost: Ghost::of(round),
            replay: replay_to_keep(round),
            feats: Feats::of(round, beats_own_best),
            win: Win::of(round, date),
            totals: Statistics {
                won: round.is_won().into(),
                won_unassisted: (round.is_won() && !help.is_assisted()).into(),
                lost: (!round.is_won()).into(),
                pairs: round.pairs_cleared() as u64,
                time_ms,
                longest_combo: round.longest_combo(),
            },
        }
    }
}
