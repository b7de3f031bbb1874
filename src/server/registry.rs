//! The open rooms, by their codes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::available_parallelism;
use std::time::Instant;

use super::ledger::Address;
use super::limits::Limits;
use super::room::{HostedRoom, Lifetime};
use super::room_task::{self, RoomHandle};
use super::workers::Workers;
use crate::race::live::RoomCode;

pub(super) struct Registry {
    limits: Limits,
    initials: String,
    workers: Arc<Workers>,
    rooms: Mutex<HashMap<RoomCode, OpenRoom>>,
}

struct OpenRoom {
    handle: RoomHandle,
    /// Whom it counts against.
    maker: Option<Address>,
    vacant_since: Option<Instant>,
}

/// A room's place in the registry, which is freed when this is dropped.
struct Registration {
    registry: Arc<Registry>,
    code: RoomCode,
}

impl Registry {
    pub fn new(limits: Limits, initials: &str) -> Self {
        Self {
            limits,
            initials: initials.to_owned(),
            workers: Arc::new(Workers::new(available_parallelism().map_or(1, usize::from))),
            rooms: Mutex::default(),
        }
    }

    pub fn find(&self, code: &RoomCode) -> Option<RoomHandle> {
        Some(self.rooms().get(code)?.handle.clone())
    }

    /// `None` if the server or the maker has all the rooms that it may. A maker's vacant room gives
    /// way to the new one.
    pub fn open(self: &Arc<Self>, maker: Address) -> Option<RoomHandle> {
        let mut rooms = self.rooms();
        let is_server_full = rooms.len() >= self.limits.rooms;
        let own: Vec<_> = (rooms.values_mut().filter(|it| it.maker == Some(maker))).collect();
        if is_server_full || own.len() >= self.limits.rooms_per_address {
            let vacant = own.into_iter().filter(|it| it.vacant_since.is_some());
            let oldest = vacant.min_by_key(|it| it.vacant_since)?;
            oldest.handle.try_close().then_some(())?;
            oldest.maker = None;
        }
        let code = self.insert(&mut rooms, Some(maker), Lifetime::WhileUsed);
        Some(rooms[&code].handle.clone())
    }

    pub fn open_standing(self: &Arc<Self>) -> RoomCode {
        self.insert(&mut self.rooms(), None, Lifetime::Standing)
    }

    fn insert(
        self: &Arc<Self>,
        rooms: &mut HashMap<RoomCode, OpenRoom>,
        maker: Option<Address>,
        lifetime: Lifetime,
    ) -> RoomCode {
        let code = loop {
            let code = RoomCode::draw(&self.initials, random());
            if !rooms.contains_key(&code) {
                break code;
            }
        };
        let room = HostedRoom::new(code.clone(), lifetime, self.limits, Box::new(random));
        let registration = Registration {
            registry: Arc::clone(self),
            code: code.clone(),
        };
        let note_vacancy = move |is_vacant| registration.set_vacant(is_vacant);
        let entry = OpenRoom {
            handle: room_task::spawn(
                room,
                note_vacancy,
                Arc::clone(&self.workers),
                self.limits.work_ms,
            ),
            maker,
            vacant_since: None,
        };
        rooms.insert(code.clone(), entry);
        code
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomCode, OpenRoom>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Registration {
    fn set_vacant(&self, is_vacant: bool) {
        if let Some(entry) = self.registry.rooms().get_mut(&self.code) {
            entry.vacant_since = is_vacant.then(Instant::now);
        }
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.registry.rooms().remove(&self.code);
    }
}

/// Codes, secrets and seeds must not be guessed, so they come from the system.
fn random() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}
