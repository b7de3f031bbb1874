//! What is said about a level: its name, its size, its time and its rules.

use super::{Locale, clock_face};
use crate::{level::Level, rules::Gravity};

impl Locale {
    /// The translation of a shipped level's name, or else the name as it is.
    pub fn level_name(&self, level: &Level) -> String {
        let key = level_key(level);
        match self.has(&key) {
            true => self.get(&key),
            false => level.name().to_owned(),
        }
    }

    pub fn size_and_time(&self, level: &Level) -> String {
        let time = (level.countdown_ms()).map_or_else(|| self.get("untimed"), clock_face);
        format!("{} · {time}", dimensions(level))
    }

    /// What sets a level apart from a plain board, most important first.
    pub fn rules_of(&self, level: &Level) -> Vec<String> {
        let rules = level.rules();
        let gravity = format!("rule-{}", rules.gravity.name());
        let earns_time = level.bonus_ms() > 0 && level.countdown_ms().is_some();
        let bonus = [("seconds", (level.bonus_ms() as f64 / 1000.0).into())];
        [
            (rules.gravity != Gravity::Off, gravity.as_str()),
            (!rules.around_edge, "rule-closed-edge"),
            (level.is_fixed(), "rule-puzzle"),
            (level.shape().has_walls(), "rule-walls"),
            (earns_time, "rule-bonus"),
        ]
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, key)| self.with(key, &bonus))
        .collect()
    }
}

pub(in crate::game) fn level_key(level: &Level) -> String {
    let name = level.name().to_lowercase().replace([' ', '\''], "-");
    format!("name-of-{name}")
}

/// Columns by rows.
pub(in crate::game) fn dimensions(level: &Level) -> String {
    format!("{}×{}", level.shape().columns(), level.shape().rows())
}
