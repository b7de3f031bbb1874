//! Token buckets.

use std::time::{Duration, Instant};

/// So many tokens at once, which come back evenly over the period.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    tokens: u32,
    period: Duration,
}

impl Rate {
    pub fn new(tokens: u32, period: Duration) -> Self {
        Self { tokens, period }
    }

    pub fn times(self, factor: u16) -> Self {
        Self::new(self.tokens * u32::from(factor), self.period)
    }

    fn time_for(self, tokens: u32) -> Duration {
        self.period * tokens / self.tokens
    }
}

/// It keeps only the time at which it will be full again, so it needs no refilling.
pub(super) struct Bucket {
    rate: Rate,
    full_at: Instant,
}

impl Bucket {
    pub fn full(rate: Rate, now: Instant) -> Self {
        Self { rate, full_at: now }
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.full_at <= now
    }

    pub fn has(&self, tokens: u32, now: Instant) -> bool {
        self.full_at.max(now) + self.rate.time_for(tokens) <= now + self.rate.period
    }

    /// Takes nothing unless it has them all.
    pub fn take(&mut self, tokens: u32, now: Instant) -> bool {
        let has_them = self.has(tokens, now);
        if has_them {
            self.overdraw(tokens, now);
        }
        has_them
    }

    /// Takes them whether it has them or not, and tells how long it will be in debt.
    pub fn overdraw(&mut self, tokens: u32, now: Instant) -> Duration {
        self.full_at = self.full_at.max(now) + self.rate.time_for(tokens);
        self.full_at.duration_since(now + self.rate.period)
    }
}
