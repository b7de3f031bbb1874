//! Rooms under a made-up clock, and the whole server over real sockets.

mod network;
