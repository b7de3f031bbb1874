//! What each address is using, and has lately used.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::limits::Limits;
use super::rate::Bucket;

/// So many connections past a limit are still let in, only to be told that the server is busy.
pub(super) const SPARE_PER_ADDRESS: usize = 8;
const SPARE_IN_ALL: usize = 128;
const SWEEP_EVERY: Duration = Duration::from_secs(30);

/// An IPv4 address, or an IPv6 /64, since one subscriber has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

pub(super) struct Ledger {
    limits: Limits,
    books: Mutex<Books>,
}

struct Books {
    connections: usize,
    accounts: HashMap<Address, Account>,
    swept_at: Instant,
}

struct Account {
    connections: usize,
    visits: Bucket,
    wrong_codes: Bucket,
}

/// One open connection, which counts until this is dropped.
pub(super) struct Admission {
    ledger: Arc<Ledger>,
    /// `None` for a proxy's connection, until a request says whose it is.
    address: Option<Address>,
    pub is_past_limit: bool,
}

impl Ledger {
    pub fn new(limits: Limits, now: Instant) -> Self {
        let books = Mutex::new(Books {
            connections: 0,
            accounts: HashMap::new(),
            swept_at: now,
        });
        Self { limits, books }
    }

    /// `None` if the connection is not even worth an answer.
    pub fn admit(self: &Arc<Self>, address: Option<Address>, now: Instant) -> Option<Admission> {
        let mut books = self.books();
        books.sweep(now);
        if books.connections >= self.limits.connections.saturating_add(SPARE_IN_ALL) {
            return None;
        }
        let mut is_past_limit = books.connections >= self.limits.connections;
        if let Some(address) = address {
            let account = books.account(address, &self.limits, now);
            if account.connections >= self.limits.connections_per_address + SPARE_PER_ADDRESS {
                return None;
            }
            is_past_limit |= account.connections >= self.limits.connections_per_address;
            account.connections += 1;
        }
        books.connections += 1;
        Some(Admission {
            ledger: Arc::clone(self),
            address,
            is_past_limit,
        })
    }

    /// Notes a look for a room, and tells whether the address may know what came of it.
    pub fn may_try_code(&self, address: Address, is_right: bool, now: Instant) -> bool {
        let mut books = self.books();
        let wrong_codes = &mut books.account(address, &self.limits, now).wrong_codes;
        match is_right {
            true => wrong_codes.has(1, now),
            false => wrong_codes.take(1, now),
        }
    }

    #[cfg(test)]
    pub fn addresses(&self) -> usize {
        self.books().accounts.len()
    }

    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Books {
    fn account(&mut self, address: Address, limits: &Limits, now: Instant) -> &mut Account {
        self.accounts.entry(address).or_insert_with(|| Account {
            connections: 0,
            visits: Bucket::full(limits.visits_per_address, now),
            wrong_codes: Bucket::full(limits.wrong_codes_per_address, now),
        })
    }

    /// Forgets the accounts that are as good as new.
    fn sweep(&mut self, now: Instant) {
        if now < self.swept_at + SWEEP_EVERY {
            return;
        }
        self.swept_at = now;
        self.accounts.retain(|_, it| {
            it.connections > 0 || !it.visits.is_full(now) || !it.wrong_codes.is_full(now)
        });
        self.accounts.shrink_to_fit();
    }
}

impl Admission {
    /// Notes that the connection has come for a room, and tells whether it may have one.
    pub fn begin_visit(&mut self, address: Address, now: Instant) -> bool {
        let limits = &self.ledger.limits;
        let mut books = self.ledger.books();
        let account = books.account(address, limits, now);
        if self.address.is_none() {
            self.address = Some(address);
            self.is_past_limit |= account.connections >= limits.connections_per_address;
            account.connections += 1;
        }
        !self.is_past_limit && account.visits.take(1, now)
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut books = self.ledger.books();
        books.connections -= 1;
        if let Some(account) = self.address.and_then(|it| books.accounts.get_mut(&it)) {
            account.connections -= 1;
        }
    }
}
