//! Seeded chance that is the same on every platform.

use crate::round::Prop;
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

const FOR_ORDER: u64 = 100;

/// Every seat earns these in turn, over and over.
pub(super) fn order_of_props(seed: u64) -> [Prop; 5] {
    let (mut order, mut chance) = (Prop::ALL, Chance::new(seed, FOR_ORDER));
    for index in 1..order.len() {
        order.swap(index, chance.below(index + 1));
    }
    order
}
