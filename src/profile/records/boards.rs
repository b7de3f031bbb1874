//! The best result on each board.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ghost::Ghost;
use super::ranking::Entry;
use crate::level::Level;
use crate::round::{Recording, Round};

/// Every fresh deal is a new board, so only the latest ones are remembered, and those that last.
pub(in crate::profile) const MOST_BOARDS: usize = 200;
/// What one replay may take, and all of them together. The profile is stored twice, and a browser
/// has room for about 5 MB.
const MOST_BYTES_EACH: usize = 4 << 10;
pub(in crate::profile) const MOST_REPLAY_BYTES: usize = 96 << 10;

/// The recording of a round that may become the best on its board.
pub(super) fn replay_to_keep(round: &Round) -> Option<Recording> {
    // An action takes more than a byte, which spares a very long round the work.
    let may_fit = round.actions().len() <= MOST_BYTES_EACH;
    let is_wanted = round.is_won() && round.is_ranked() && round.mode().run().is_none();
    let recording = (may_fit && is_wanted).then(|| Recording::of(round))??;
    (recording.bytes().len() <= MOST_BYTES_EACH).then_some(recording)
}

/// The best run on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Best {
    pub(in crate::profile) board: BoardKey,
    /// Whether it is the one board of a level that is played for stars, and so is kept for good.
    #[serde(alias = "campaign")]
    pub(in crate::profile) lasts: bool,
    pub entry: Entry,
    pub ghost: Ghost,
    /// Missing from an old or very long run, and from one whose room was needed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<Recording>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::profile) struct BoardKey {
    pub level: u64,
    seed: u64,
}

impl BoardKey {
    pub fn new(level: &Level, seed: u64) -> Self {
        // A fixed puzzle is the same board under every seed.
        Self {
            level: level.fingerprint(),
            seed: if level.is_fixed() { 0 } else { seed },
        }
    }
}

impl Best {
    pub fn seed(&self) -> u64 {
        self.board.seed
    }

    fn improve_with(&mut self, other: &Self) {
        self.lasts |= other.lasts;
        if other.entry.beats(&self.entry) {
            (self.entry, self.ghost) = (other.entry, other.ghost.clone());
            self.replay.clone_from(&other.replay);
        }
    }
}

/// The one won most recently is last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::profile) struct Boards(Vec<Best>);

impl Boards {
    pub fn get(&self, board: BoardKey) -> Option<&Best> {
        self.place_of(board).map(|place| &self.0[place])
    }

    pub fn iter(&self) -> impl Iterator<Item = &Best> {
        self.0.iter()
    }

    pub fn add(&mut self, won: Best) {
        let best = match self.place_of(won.board) {
            Some(place) => {
                let mut best = self.0.remove(place);
                best.improve_with(&won);
                best
            }
            None => won,
        };
        self.0.push(best);
        let surplus = self.passing().saturating_sub(MOST_BOARDS);
        (self.0.extract_if(.., |best| !best.lasts).take(surplus)).for_each(drop);
        self.trim_replays();
    }

    /// The other's boards fill what room there is, and push out none of these.
    pub fn merge(&mut self, other: &Self) {
        let (known, new): (Vec<_>, Vec<_>) =
            (other.0.iter()).partition(|best| self.get(best.board).is_some());
        // The known ones go first, for one that turns out to last makes room.
        for best in known.into_iter().chain(new.into_iter().rev()) {
            match self.place_of(best.board) {
                Some(place) => self.0[place].improve_with(best),
                None if best.lasts || self.passing() < MOST_BOARDS => {
                    self.0.insert(0, best.clone());
                }
                None => {}
            }
        }
        self.trim_replays();
    }

    /// Before version 3, every fresh deal of a pack's level was marked to last.
    pub fn release_fresh_deals(&mut self) {
        let mut boards = BTreeMap::<u64, usize>::new();
        for best in self.0.iter().filter(|best| best.lasts) {
            *boards.entry(best.board.level).or_default() += 1;
        }
        for best in &mut self.0 {
            best.lasts &= boards.get(&best.board.level) == Some(&1);
        }
    }

    /// The boards won longest ago give up their replays first. Their ghosts stay.
    fn trim_replays(&mut self) {
        let mut bytes = 0;
        for best in self.0.iter_mut().rev() {
            bytes += best.replay.as_ref().map_or(0, |it| it.bytes().len());
            if bytes > MOST_REPLAY_BYTES {
                best.replay = None;
            }
        }
    }

    fn place_of(&self, board: BoardKey) -> Option<usize> {
        self.0.iter().position(|best| best.board == board)
    }

    fn passing(&self) -> usize {
        self.0.iter().filter(|best| !best.lasts).count()
    }
}
