//! What is said about a level: its name, its size, its time and its rules.

use bevy::prelude::*;

use super::{formats::clock_face, locale::Locale, message::Msg};
use crate::{
    level::{Level, Listing, TileSet},
    profile::{DailyCard, Entry},
    rules::{Board, Cover, Gravity},
};

impl Locale {
    /// The translation of a shipped level's name, or else the name as it is.
    pub fn level_name(&self, level: &Level) -> String {
        self.name(level.name())
    }

    /// Likewise for any name, such as a chapter's.
    pub fn name(&self, name: &str) -> String {
        self.look_up(&name_key(name))
            .unwrap_or_else(|| name.to_owned())
    }

    /// Its level's name, or the stem of a broken one.
    pub fn listing_name(&self, listing: &Listing) -> String {
        (listing.level.as_ref()).map_or_else(|_| listing.stem.clone(), |it| self.level_name(it))
    }

    pub fn size_and_time(&self, level: &Level) -> String {
        let limit = match (level.moves(), level.countdown_ms()) {
            (Some(moves), _) => self.moves(moves),
            (None, Some(countdown_ms)) if level.bonus_ms() > 0 => self.get(&Msg::TimeToStart {
                time: clock_face(countdown_ms).into(),
            }),
            (None, Some(countdown_ms)) => self.get(&Msg::TimeLimit {
                time: clock_face(countdown_ms).into(),
            }),
            (None, None) => self.get(&Msg::Untimed),
        };
        format!("{} · {limit}", dimensions(level))
    }

    pub fn moves(&self, moves: u32) -> String {
        self.get(&Msg::SoManyMoves {
            moves: moves.into(),
        })
    }

    /// What a result is ranked by: its moves if those were counted, and otherwise its score.
    pub fn result(&self, entry: &Entry) -> String {
        (entry.moves).map_or_else(|| entry.score.to_string(), |moves| self.moves(moves))
    }

    pub fn friends_result(&self, card: &DailyCard) -> Msg {
        let name = (card.nickname.get()).map_or_else(|| self.get(&Msg::Challenger), str::to_owned);
        let (name, time) = (name.into(), clock_face(card.time_ms).into());
        match card.stars {
            0 => Msg::ChallengedUnfinished { name, time },
            _ => Msg::ChallengedBy { name, time },
        }
    }

    /// The lanterns and carp that are still on a board, as a sentence.
    pub fn goals_to_go(&self, board: &Board) -> String {
        let counts = goal_counts(board).filter_map(|(cover, count)| {
            let count = count.into();
            Some(self.get(&match cover {
                Cover::Lantern => Msg::SoManyLanterns { count },
                Cover::Carp => Msg::SoManyCarp { count },
                Cover::Ice | Cover::Crate | Cover::Lock | Cover::Key | Cover::FaceDown => {
                    return None;
                }
            }))
        });
        let what = counts
            .collect::<Vec<_>>()
            .join(&self.get(&Msg::ListComma))
            .into();
        self.get(&Msg::GoalsToGo { what })
    }
}

/// How many lanterns and how many carp are on a board, without a sort of which there is none.
pub fn goal_counts(board: &Board) -> impl Iterator<Item = (Cover, usize)> {
    let counts = Cover::GOALS.map(|cover| (cover, board.cells_under(cover).count()));
    counts.into_iter().filter(|&(_, count)| count > 0)
}

/// A gravity's name, and the rule that says what it does.
pub fn gravity_words(gravity: Gravity) -> (Msg, Option<Msg>) {
    match gravity {
        Gravity::Off => (Msg::GravityOff, None),
        Gravity::Down => (Msg::GravityDown, Some(Msg::RuleDown)),
        Gravity::Up => (Msg::GravityUp, Some(Msg::RuleUp)),
        Gravity::Left => (Msg::GravityLeft, Some(Msg::RuleLeft)),
        Gravity::Right => (Msg::GravityRight, Some(Msg::RuleRight)),
        Gravity::SplitVertical => (Msg::GravitySplitVertical, Some(Msg::RuleSplitVertical)),
        Gravity::SplitHorizontal => (Msg::GravitySplitHorizontal, Some(Msg::RuleSplitHorizontal)),
        Gravity::GatherVertical => (Msg::GravityGatherVertical, Some(Msg::RuleGatherVertical)),
        Gravity::GatherHorizontal => (
            Msg::GravityGatherHorizontal,
            Some(Msg::RuleGatherHorizontal),
        ),
        Gravity::ShearRows => (Msg::GravityShearRows, Some(Msg::RuleShearRows)),
        Gravity::ShearColumns => (Msg::GravityShearColumns, Some(Msg::RuleShearColumns)),
        Gravity::Outward => (Msg::GravityOutward, Some(Msg::RuleOutward)),
        Gravity::Inward => (Msg::GravityInward, Some(Msg::RuleInward)),
    }
}

pub fn cover_name(cover: Cover) -> Msg {
    match cover {
        Cover::Ice => Msg::CoverIce,
        Cover::Crate => Msg::CoverCrate,
        Cover::Lock => Msg::CoverLock,
        Cover::Key => Msg::CoverKey,
        Cover::FaceDown => Msg::CoverFaceDown,
        Cover::Lantern => Msg::CoverLantern,
        Cover::Carp => Msg::CoverCarp,
    }
}

/// What takes a cover off. A key is explained with its locks.
pub fn cover_rule(cover: Cover) -> Option<Msg> {
    match cover {
        Cover::Ice => Some(Msg::RuleIce),
        Cover::Crate => Some(Msg::RuleCrate),
        Cover::Lock => Some(Msg::RuleLock),
        Cover::Key => None,
        Cover::Lantern => Some(Msg::RuleLantern),
        Cover::Carp => Some(Msg::RuleCarp),
        Cover::FaceDown => Some(Msg::RuleFaceDown),
    }
}

/// `None` leaves the choice to the player.
pub fn tile_set_name(set: Option<TileSet>) -> Msg {
    match set {
        None => Msg::TilesAny,
        Some(TileSet::Pictures) => Msg::TilesPictures,
        Some(TileSet::Mahjong) => Msg::TilesMahjong,
        Some(TileSet::Digits) => Msg::TilesDigits,
        Some(TileSet::Festival) => Msg::TilesFestival,
        Some(TileSet::Animals) => Msg::TilesAnimals,
        Some(TileSet::Teahouse) => Msg::TilesTeahouse,
    }
}

pub fn name_key(name: &str) -> String {
    let name = name.to_lowercase().replace([' ', '\''], "-");
    format!("name-of-{name}")
}

/// Columns by rows.
pub fn dimensions(level: &Level) -> String {
    format!("{}×{}", level.shape().columns(), level.shape().rows())
}

pub fn lesson_key(stem: &str) -> String {
    format!("lesson-of-{}", stem.trim_start_matches("lesson-"))
}
