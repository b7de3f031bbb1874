//! Seeded chance that is the same on every platform.

use crate::round::derive_seed;

pub(super) struct Chance {
    seed: u64,
    draws: u64,
}

impl Chance {
    /// Two purposes draw unrelated numbers from one seed.
    pub fn new(seed: u64, purpose: u64) -> Self {
        Self {
            seed: derive_seed(seed.rotate_left(32), purpose),
            draws: 0,
        }
    }

    /// From 0 up to but not including 1.
    pub fn fraction(&mut self) -> f64 {
        self.draws += 1;
        (derive_seed(self.seed, self.draws) >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.fraction() * count as f64) as usize
    }
}
