//! The menus, as a stack of which the top one is shown, and the events that change it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        kit::action::Action,
        play::{hints::Rewind, records::Milestone, start::StartRound},
        services::{level_rules::Rule, text::message::Msg},
    },
    level::{Level, LevelError},
    profile::RoundId,
};

/// Those that serialise come back after a reload of the page.
#[derive(Clone, Serialize, Deserialize)]
pub enum Menu {
    #[serde(skip)]
    Title,
    Campaign,
    /// A campaign level, by its stem, before it is played.
    Briefing(String),
    Daily,
    Boards(FreeMode),
    Custom(FreeMode),
    MyLevels,
    Records,
    TopTen(Level),
    Settings,
    Help,
    Treasures,
    /// A rule acted out, and what follows it.
    #[serde(skip)]
    Rule(Rule, Action),
    #[serde(skip)]
    Occasion(Milestone),
    /// All the rounds that can be continued.
    Unfinished,
    /// The player has chosen something of which this round is unfinished.
    #[serde(skip)]
    ContinueOrStart(RoundId, StartRound),
    #[serde(skip)]
    Pause,
    /// No move is left.
    #[serde(skip)]
    Stuck,
    /// Moves are left, but none leads to a clear board.
    #[serde(skip)]
    Spoiled(Rewind),
    #[serde(skip)]
    Result,
    /// A question, and what a yes does.
    #[serde(skip)]
    Confirm(Msg, Action),
    #[serde(skip)]
    Broken(LevelError),
    #[serde(skip)]
    Editor,
    /// The levels that the editor can start from.
    Templates,
}

/// Whether a chosen board is played for a score.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum FreeMode {
    Scored,
    Zen,
}

impl Menu {
    /// As the log has it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Campaign => "campaign",
            Self::Briefing(_) => "briefing",
            Self::Daily => "daily",
            Self::Boards(_) => "boards",
            Self::Custom(_) => "custom",
            Self::MyLevels => "my-levels",
            Self::Records => "records",
            Self::TopTen(_) => "top-ten",
            Self::Settings => "settings",
            Self::Help => "help",
            Self::Treasures => "treasures",
            Self::Rule(..) => "rule",
            Self::Occasion(_) => "occasion",
            Self::Unfinished => "unfinished",
            Self::ContinueOrStart(..) => "continue-or-start",
            Self::Pause => "pause",
            Self::Stuck => "stuck",
            Self::Spoiled(_) => "spoiled",
            Self::Result => "result",
            Self::Confirm(..) => "confirm",
            Self::Broken(_) => "broken",
            Self::Editor => "editor",
            Self::Templates => "templates",
        }
    }
}

/// Each open menu with its layer, from the bottom up.
#[derive(Resource, Default)]
pub struct Menus(pub(super) Vec<(Menu, Entity)>);

impl Menus {
    pub fn top(&self) -> Option<&Menu> {
        self.0.last().map(|(menu, _)| menu)
    }
}

#[derive(Event, Clone)]
pub struct OpenMenu(pub Menu);

/// Closes the top menu.
#[derive(Event, Clone)]
pub struct CloseMenu;

#[derive(Event, Clone)]
pub struct CloseAllMenus;

/// Asks before doing something that cannot be taken back.
pub fn confirm(question: Msg, yes: impl Into<Action>) -> OpenMenu {
    OpenMenu(Menu::Confirm(question, yes.into()))
}
