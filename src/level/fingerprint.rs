//! The number under which a level's records are kept.

use super::{Draft, Level};
use crate::rules::Reshuffle;

impl Level {
    /// A hash of all that affects play: not the name, author, tile set, comments or spelling.
    /// Profiles store it, so it must never change; a later field may join only when it is set.
    pub(crate) fn fingerprint(&self) -> u64 {
        // What is skipped here is either not about play, or is asked of the level in the form that
        // play sees, so that two ways to write one level agree.
        let Draft {
            name: _,
            author: _,
            rows: _,
            columns: _,
            grid: _,
            kinds: _,
            time: _,
            bonus_seconds: _,
            par_seconds: _,
            seed,
            gravity,
            around_edge,
            tiles: _,
            pictures: _,
            reshuffle,
            reshuffles,
            hints,
            moves,
            par_moves: _,
            props,
        } = *self.fields();
        let or_none = |number: Option<u64>| number.map_or("-".to_owned(), |n| n.to_string());
        let mut facts = vec![
            self.shape().to_rows().join("/"),
            gravity.name().to_owned(),
            around_edge.to_string(),
            or_none(self.countdown_ms()),
            or_none(self.countdown_ms().map(|_| self.bonus_ms())),
            or_none(hints.map(u64::from)),
        ];
        // A fixed puzzle is neither dealt nor reshuffled.
        if !self.is_fixed() {
            facts.extend([self.kinds().to_string(), or_none(seed)]);
        }
        if self.is_reshuffled() {
            facts.extend([
                (reshuffle == Reshuffle::Scatter).to_string(),
                or_none(reshuffles.map(u64::from)),
            ]);
        }
        if self.shape().has_covers() {
            facts.push(self.shape().cover_rows().join("/"));
        }
        // Stars won against one par say nothing about another.
        match moves.zip(self.par_moves()) {
            Some((moves, par)) => facts.push(format!("moves={moves} par={par}")),
            None => facts.extend(self.own_par_ms().map(|par| format!("par={par}"))),
        }
        facts.extend(props.then(|| "props".to_owned()));
        fnv1a(facts.join(" ").as_bytes())
    }
}

/// The standard library's hashers may change between releases; this one is fixed by its name.
fn fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
