//! A WebSocket of the page's.

use super::page;
use crate::game::ground::socket::Heard;

/// Dropping it closes the connection, once all that was sent has gone out.
pub struct Socket(pub(super) u32);

impl Socket {
    /// A text waits until the connection is open.
    pub fn send(&self, text: String) {
        page::send_to_socket(self.0, &text);
    }

    pub fn take(&mut self) -> Option<Heard> {
        let closed = || page::is_socket_closed(self.0).then_some(Heard::Closed);
        (page::take_from_socket(self.0).map(Heard::Text)).or_else(closed)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        page::close_socket(self.0);
    }
}
