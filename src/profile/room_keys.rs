//! The keys by which a server's rooms know this profile again.

use serde::{Deserialize, Serialize};

use crate::race::live::{Secret, ServerAddress};

const MOST_SERVERS: usize = 16;

/// Each server has its own, so that none can take the player's seat on another. The latest is last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomKeys(Vec<(ServerAddress, Secret)>);

impl RoomKeys {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn of(&self, server: &ServerAddress) -> Option<&Secret> {
        Some(&self.0.iter().find(|it| it.0 == *server)?.1)
    }

    /// A server keeps the key that it has.
    pub(super) fn add(&mut self, server: &ServerAddress, key: &Secret) {
        if self.of(server).is_none() {
            self.0.push((server.clone(), key.clone()));
            self.0.drain(..self.0.len().saturating_sub(MOST_SERVERS));
        }
    }

    /// Takes over the keys that were added between `old` and `new`. None is ever taken away, since
    /// a window may change its settings without having heard of another window's key.
    pub(super) fn adopt(&mut self, old: &Self, new: &Self) {
        for (server, key) in new.0.iter().filter(|it| old.of(&it.0).is_none()) {
            self.add(server, key);
        }
    }
}
