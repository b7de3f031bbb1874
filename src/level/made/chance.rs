//! The seeded choices behind a made-up level.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Only raw 64-bit output is taken from `rand`, whose ranges may differ between versions and word sizes.
pub(crate) struct Chance(Xoshiro256PlusPlus);

impl Chance {
    /// Each `purpose` has a series of its own for every `number`.
    pub fn new(purpose: &str, number: u32) -> Self {
        let series = u64::from(crc32fast::hash(purpose.as_bytes()));
        let seed = series << 32 | u64::from(number);
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 up to but not including `bound`.
    pub(super) fn below(&mut self, bound: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(bound)) >> 32) as u32
    }

    pub(super) fn one_in(&mut self, cases: u32) -> bool {
        self.below(cases) == 0
    }

    /// `None` if there is nothing to pick.
    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// An index, each as likely as its weight. `None` if there is no weight.
    pub(super) fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let (lot, mut sum) = (self.below(weights.iter().sum()), 0);
        weights.iter().position(|weight| {
            sum += weight;
            lot < sum
        })
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
