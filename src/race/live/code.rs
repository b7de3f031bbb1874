//! What opens a room, and what opens a seat in it.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Six consonants, which spell no word and need only one page of a phone's keyboard.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct RoomCode(String);

impl RoomCode {
    pub const LETTERS: &str = "BCDFGHJKMNPQRSTVWXZ";
    pub const LENGTH: usize = 6;

    /// As people type it: in any case, and with any spaces or dashes.
    pub fn read(text: &str) -> Option<Self> {
        let letters = text.chars().filter(|it| !it.is_whitespace() && *it != '-');
        let code: String = letters.map(|it| it.to_ascii_uppercase()).collect();
        let is_code =
            code.len() == Self::LENGTH && code.chars().all(|it| Self::LETTERS.contains(it));
        is_code.then_some(Self(code))
    }

    /// The code that random `bits` give. It starts with one of `initials`, which are among the letters.
    pub fn draw(initials: &str, mut bits: u64) -> Self {
        let mut pick = |letters: &str| {
            let count = letters.len() as u64;
            let letter = letters.as_bytes()[(bits % count) as usize];
            bits /= count;
            char::from(letter)
        };
        let choices = [initials]
            .into_iter()
            .chain([Self::LETTERS; Self::LENGTH - 1]);
        Self(choices.map(&mut pick).collect())
    }
}

impl TryFrom<String> for RoomCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("not a room's code")
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Whoever shows it gets the seat, so it goes into no link and no log.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Secret(String);

impl Secret {
    /// How many bytes a key that a player makes up may have.
    pub const KEY_LENGTHS: RangeInclusive<usize> = 16..=64;

    pub fn draw(mut random: impl FnMut() -> u64) -> Self {
        let bits = u128::from(random()) << 64 | u128::from(random());
        Self::new(bits.to_le_bytes())
    }

    pub fn can_be_key(&self) -> bool {
        Self::KEY_LENGTHS.contains(&self.0.len())
    }

    pub fn new(random: [u8; 16]) -> Self {
        Self(data_encoding::HEXLOWER.encode(&random))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret")
    }
}
