//! A round that is over, boiled down to what is recorded.

use super::boards::{BoardKey, replay_to_keep};
use super::daily_card::DailyCard;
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
    /// Whether it may set a top ten or a best.
    pub is_ranked: bool,
    /// For the board of a day.
    pub card: Option<DailyCard>,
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
        // A round that was played on after its time ran out has been counted up to there.
        let (counted_pairs, counted_ms) = round.counted_as_lost().unwrap_or_default();
        Self {
            id,
            is_ranked: round.is_ranked(),
            card: DailyCard::of(round),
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
                pairs: round.pairs_cleared().saturating_sub(counted_pairs) as u64,
                time_ms: time_ms.saturating_sub(counted_ms),
                longest_combo: round.longest_combo() * u32::from(!round.is_relaxed()),
            },
        }
    }
}
