//! Seeded randomness that is the same on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Only raw 64-bit output is taken from `rand`: its ranges and shuffles may differ between
/// versions and word sizes, and deals must not.
#[derive(Clone)]
pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(super) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`, which must be below 2³².
    pub(super) fn below(&mut self, bound: usize) -> usize {
        (((self.bits() >> 32) * bound as u64) >> 32) as usize
    }

    /// From 0 up to but not including 1.
    pub(super) fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Moves a random one of `items[index..]` to `index`, and returns it: one step of a shuffle.
    pub(super) fn draw<T: Copy>(&mut self, items: &mut [T], index: usize) -> T {
        items.swap(index, index + self.below(items.len() - index));
        items[index]
    }

    pub(super) fn shuffle<T: Copy>(&mut self, items: &mut [T]) {
        for index in 0..items.len() {
            self.draw(items, index);
        }
    }
}
