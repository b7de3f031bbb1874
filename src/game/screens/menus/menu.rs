//! The menus, as a stack of which the top one is shown, and the events that change it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        kit::action::Action,
        play::{hints::Rewind, records::Milestone, room::Ticket, start::StartRound},
        screens::rounds::choice::Onward,
        services::{level_rules::Rule, text::message::Msg},
    },
    level::{Level, LevelError},
    profile::RoundId,
    round::{Lineup, Mode},
};

/// Those that serialise come back after a reload of the page.
#[derive(Clone, Serialize, Deserialize)]
pub enum Menu {
    #[serde(skip)]
    Title,
    Campaign,
    /// A level of the campaign or of a pack, by its stem, before it is played.
    Briefing(String),
    /// A level of the endless road, by its number, before it is played.
    Road(u32, Level),
    Daily,
    /// The runs.
    Arcade,
    /// The ladder of rivals.
    Race,
    /// The way into a room.
    Friends,
    /// The lobby, which lies on the title for as long as the player is in a room.
    #[serde(skip)]
    Room,
    #[serde(skip)]
    AddRival,
    /// Why the player is not in the room, and the way back in if there is one.
    #[serde(skip)]
    Farewell(Msg, Option<Ticket>),
    /// The places of a room's race for which the player has no board.
    #[serde(skip)]
    Podium,
    Boards(FreeMode),
    Custom(FreeMode),
    MyLevels,
    /// A pack, by its id.
    Pack(String),
    EditPack(String),
    /// My Levels, to choose those that go into a pack.
    AddToPack(String),
    Collection,
    TopTen(Level),
    /// The best runs of a pack, or without one those of the endless run.
    TopRuns(Option<String>),
    Settings,
    MoreSettings,
    Languages,
    Tiles,
    /// The player's chosen set.
    Pictures,
    Help,
    /// A rule acted out, and what follows it.
    #[serde(skip)]
    Rule(Rule, Action),
    /// A rule that the player meets for the first time, on the way to a round.
    NewRule(Rule, Box<Onward>),
    #[serde(skip)]
    Occasion(Milestone),
    /// All the rounds that can be continued.
    Unfinished,
    /// The player has chosen something of which this round is unfinished.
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
    /// What a result leaves out of its few buttons.
    #[serde(skip)]
    More,
    #[serde(skip)]
    Replay,
    /// Handing the round that has just ended to somebody else.
    #[serde(skip)]
    Challenge,
    /// A question, and what a yes does.
    #[serde(skip)]
    Confirm(Msg, Action),
    #[serde(skip)]
    Broken(LevelError),
    /// A text that the clipboard has refused.
    #[serde(skip)]
    NotCopied(String),
    /// The warnings of a level.
    #[serde(skip)]
    Warnings(Level),
    #[serde(skip)]
    Editor,
    /// The levels that the editor can start from.
    Templates,
}

/// How a chosen board is played.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum FreeMode {
    Scored,
    Race,
    /// By everybody in the room.
    Room,
}

impl Menu {
    /// The menus, from the title up, that lead to where a round of this mode is chosen.
    pub fn way_to(mode: &Mode) -> Vec<Self> {
        match (mode, mode.pack()) {
            (Mode::Arcade(_), _) => vec![Self::Arcade],
            (_, Some(id)) => Self::way_to_my_levels(Some(id)),
            (Mode::Campaign { .. } | Mode::Road { .. }, None) => vec![Self::Campaign],
            (Mode::Daily { .. } | Mode::PastDaily { .. }, None) => vec![Self::Daily],
            (Mode::Race(lineup), None) if matches!(**lineup, Lineup::Rivals { .. }) => {
                vec![Self::Race]
            }
            _ => Vec::new(),
        }
    }

    /// Likewise to My Levels, and on to one of its packs.
    pub fn way_to_my_levels(pack: Option<&str>) -> Vec<Self> {
        let pack = pack.map(|id| Self::Pack(id.to_owned()));
        let way = [Self::Boards(FreeMode::Scored), Self::MyLevels];
        way.into_iter().chain(pack).collect()
    }

    /// As the log has it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Campaign => "campaign",
            Self::Briefing(_) | Self::Road(..) => "briefing",
            Self::Arcade => "arcade",
            Self::Daily => "daily",
            Self::Boards(_) => "boards",
            Self::Custom(_) => "custom",
            Self::MyLevels => "my-levels",
            Self::Pack(_) => "pack",
            Self::EditPack(_) => "edit-pack",
            Self::AddToPack(_) => "add-to-pack",
            Self::Warnings(_) => "warnings",
            Self::Race => "race",
            Self::Friends => "friends",
            Self::Room => "room",
            Self::AddRival => "add-rival",
            Self::Farewell(..) => "farewell",
            Self::Podium => "podium",
            Self::Replay => "replay",
            Self::Challenge => "challenge",
            Self::Collection => "collection",
            Self::TopTen(_) | Self::TopRuns(_) => "top-ten",
            Self::Settings => "settings",
            Self::Pictures => "pictures",
            Self::Help => "help",
            Self::MoreSettings => "more-settings",
            Self::Languages => "languages",
            Self::Tiles => "tiles",
            Self::More => "more",
            Self::Rule(..) | Self::NewRule(..) => "rule",
            Self::Occasion(_) => "occasion",
            Self::Unfinished => "unfinished",
            Self::ContinueOrStart(..) => "continue-or-start",
            Self::Pause => "pause",
            Self::Stuck => "stuck",
            Self::Spoiled(_) => "spoiled",
            Self::Result => "result",
            Self::Confirm(..) => "confirm",
            Self::Broken(_) => "broken",
            Self::NotCopied(_) => "not-copied",
            Self::Editor => "editor",
            Self::Templates => "templates",
        }
    }
}

/// Each open menu with its layer, from the bottom up.
#[derive(Resource, Default)]
pub struct Menus(pub Vec<(Menu, Entity)>);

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

/// Opens each menu on top of the one before.
pub fn open_all(menus: Vec<Menu>) -> Action {
    Action::new(move |commands| {
        (menus.iter().cloned()).for_each(|menu| commands.trigger(OpenMenu(menu)))
    })
}

/// Asks before doing something that cannot be taken back.
pub fn confirm(question: Msg, yes: impl Into<Action>) -> OpenMenu {
    OpenMenu(Menu::Confirm(question, yes.into()))
}
