//! Links to servers and to rooms, as people pass them on.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::code::RoomCode;

/// Where a server is, as the address of its page: `http://` or `https://`, and ending in a slash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct ServerAddress(String);

/// Either part may be missing, but not both.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Invitation {
    pub server: Option<ServerAddress>,
    pub code: Option<RoomCode>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BadInvitation {
    /// It is a room's link whose code or server cannot be read.
    DamagedLink,
    SomethingElse,
}

const LONGEST_LINK: usize = 300;

impl ServerAddress {
    /// Reads the address of a page or of a socket. Without a scheme, one with a port is taken for a
    /// machine nearby and any other for a site with TLS.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim().split(['?', '#']).next()?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            "" if host.contains(':') => "http",
            "" if host.contains('.') => "https",
            _ => return None,
        };
        let has_only = |text: &str, others: &str| {
            (text.chars()).all(|it| it.is_ascii_alphanumeric() || others.contains(it))
        };
        let path = path.trim_end_matches("index.html").trim_end_matches('/');
        let slash = if path.is_empty() { "" } else { "/" };
        let is_address = host.contains(|it: char| it.is_ascii_alphanumeric())
            && has_only(host, ".-_:[]")
            && has_only(path, "/.-_~%")
            && text.len() <= LONGEST_LINK;
        is_address.then(|| Self(format!("{scheme}://{host}/{path}{slash}")))
    }

    /// Where to connect, to join the room of this code or else to make a new one.
    pub fn socket_url(&self, code: Option<&RoomCode>) -> String {
        let room = code.map(|it| format!("/{it}")).unwrap_or_default();
        format!("{}rooms{room}", self.0.replacen("http", "ws", 1))
    }

    /// Without its scheme, for people to read.
    pub fn host(&self) -> &str {
        let rest = self.0.split_once("://").map_or("", |(_, rest)| rest);
        rest.trim_end_matches('/')
    }

    /// The link to a room. It leads to `page` if the game is hosted apart from its server.
    pub fn link(&self, code: &RoomCode, page: Option<&str>) -> String {
        match page.filter(|page| Self::read(page).as_ref() != Some(self)) {
            Some(page) => format!("{page}?room={code}&server={self}"),
            None => format!("{self}?room={code}"),
        }
    }
}

impl TryFrom<String> for ServerAddress {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("not a server's address")
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Invitation {
    /// A code or a server's address alone, or a room's link, which may stand within a message.
    pub fn read(text: &str) -> Result<Self, BadInvitation> {
        Self::in_link(text).unwrap_or_else(|| {
            // An address alone makes a new room, which a link to anything else must not do.
            let server = ServerAddress::read(text).filter(|_| !text.contains(['?', '#']));
            let code = RoomCode::read(text);
            let is_one = server.is_some() || code.is_some();
            (is_one.then_some(Self { server, code })).ok_or(BadInvitation::SomethingElse)
        })
    }

    /// Only a room's link, which may stand within a message. `None` if the text has none.
    pub fn in_link(text: &str) -> Option<Result<Self, BadInvitation>> {
        let is_between_words = |it: char| !it.is_ascii_graphic() || "<>()\"'".contains(it);
        let links = text.split(is_between_words).filter_map(|word| {
            let (page, query) = word.trim_end_matches(['.', ',', '!']).split_once('?')?;
            let value = |name| query.split(['&', '#']).find_map(|it| it.strip_prefix(name));
            let code = value("room=")?;
            // Some chat programs escape what they take for a second address.
            let named = value("server=").map(|it| it.replace("%3A", ":").replace("%2F", "/"));
            Some(Self::of_parts(code, Some(named.as_deref().unwrap_or(page))))
        });
        links.min_by_key(Result::is_err)
    }

    /// From the values of a link's `room` and `server`.
    pub fn of_parts(code: &str, server: Option<&str>) -> Result<Self, BadInvitation> {
        let server = server.map(|it| ServerAddress::read(it).ok_or(BadInvitation::DamagedLink));
        Ok(Self {
            code: Some(RoomCode::read(code).ok_or(BadInvitation::DamagedLink)?),
            server: server.transpose()?,
        })
    }
}
