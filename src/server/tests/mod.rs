//! Rooms under a made-up clock, and the whole server over real sockets.

mod accounts;
mod fuzz;
mod limits;
mod lobby;
mod network;
mod party;
mod races;
mod raw;
mod returning;
mod stage;
mod starts;
