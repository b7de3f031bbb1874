//! The title screen.

use bevy::prelude::*;

use super::{
    learning::lessons::start_tutorial,
    levels::my_levels::way_to_draft,
    menus::menu::{FreeMode, Menu, OpenMenu},
    rounds::{
        choice::Resume,
        unfinished::{name_of, unfinished_rounds},
    },
};
use crate::{
    game::{
        ground::clock::Today,
        kit::{
            action::Action,
            builder::Ui,
            front_page::{Door, Lead},
        },
        screens::campaign::briefing::open_road,
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::{
                Icon,
                emblems::{Seal, pace_picture},
            },
            journey::Journey,
            library::Library,
            text::{locale::Locale, message::Msg, race::rank_name},
        },
    },
    profile::DailyResult,
};

pub fn build(ui: &mut Ui) {
    let journey = Journey::new(ui.get(), ui.get());
    let doors = [
        campaign(ui, &journey),
        daily(ui),
        arcade(ui),
        race(ui),
        free_play(ui),
    ];
    let settings = to(Icon::Settings, Msg::Settings, Menu::Settings);
    if is_first_launch(ui, &journey) {
        return ui.front_page(paces(ui), doors, vec![settings]);
    }
    let collection = to(Icon::Gift, Msg::Collection, Menu::Collection);
    let footer = vec![collection, settings, to(Icon::Help, Msg::Help, Menu::Help)];
    ui.front_page(
        Lead::Next(next_thing(ui, &journey).into(), other_things(ui)),
        doors,
        footer,
    );
}

pub fn log_stars(library: Res<Library>, profile: Res<ActiveProfile>) {
    debug!(
        "campaign stars={}",
        Journey::new(&library, &profile).stars()
    );
}

fn to(icon: Icon, label: Msg, menu: Menu) -> Door {
    Door::new(icon, label, OpenMenu(menu))
}

fn is_untaught(ui: &Ui, journey: &Journey) -> bool {
    let has_won = ui.get::<ActiveProfile>().records().statistics.won > 0 || journey.stars() > 0;
    !ui.get::<ActiveSettings>().tutorial_done && !has_won
}

fn is_first_launch(ui: &Ui, journey: &Journey) -> bool {
    let profile = ui.get::<ActiveProfile>();
    let has_work = !unfinished_rounds(profile).is_empty() || !profile.drafts().is_empty();
    is_untaught(ui, journey) && !has_work
}

/// Either answer begins the tutorial.
fn paces(ui: &Ui) -> Lead {
    let pace = |is_relaxed: bool, icon, label, detail| {
        let choose = Action::change(move |it: &mut ActiveSettings| it.relaxed = is_relaxed);
        let door = Door::new(icon, label, choose.then(Action::run(start_tutorial)));
        (
            pace_picture(is_relaxed, ui.get()),
            door.saying(ui.t(detail)),
        )
    };
    Lead::Choice(
        Msg::PaceQuestion,
        Box::new([
            pace(false, Icon::Clock, Msg::PaceTimed, Msg::PaceTimedDetail),
            pace(true, Icon::Tea, Msg::Relaxed, Msg::PaceRelaxedDetail),
        ]),
    )
}

fn next_thing(ui: &Ui, journey: &Journey) -> Door {
    let profile = ui.get::<ActiveProfile>();
    let play = |detail, action| Door::new(Icon::Play, Msg::Play, action).saying(ui.t(detail));
    if let Some(latest) = unfinished_rounds(profile).first() {
        Door::new(Icon::Play, Msg::Continue, Resume(latest.id)).saying(name_of(ui, latest))
    } else if let Some(kept) = profile.drafts().first() {
        let (label, edit) = way_to_draft(kept);
        Door::new(Icon::Edit, Msg::Continue, edit).saying(ui.t(label))
    } else if is_untaught(ui, journey) {
        Door::new(Icon::School, Msg::Learn, Action::run(start_tutorial)).saying(ui.t(Msg::Tagline))
    } else if let Some(index) = journey.next_stop() {
        let listing = journey.stops[index].listing;
        let level = Msg::LevelAndName {
            number: (index + 1).into(),
            name: ui.get::<Locale>().listing_name(listing).into(),
        };
        play(level, OpenMenu(Menu::Briefing(listing.stem.clone())).into())
    } else if todays_attempt(ui).is_none() {
        play(Msg::Daily, OpenMenu(Menu::Daily).into())
    } else {
        play(Msg::Road, open_road(profile.records().next_on_road()))
    }
}

fn other_things(ui: &Ui) -> Option<Door> {
    let profile = ui.get::<ActiveProfile>();
    let has_more = unfinished_rounds(profile).len() + profile.drafts().len() > 1;
    has_more.then(|| to(Icon::List, Msg::UnfinishedRounds, Menu::Unfinished))
}

fn campaign(ui: &Ui, journey: &Journey) -> Door {
    to(Icon::Map, Msg::Campaign, Menu::Campaign).saying(ui.t(match journey.stars() {
        0 => Msg::SoManyLevels {
            count: journey.stops.len().into(),
        },
        stars => Msg::SoManyStars {
            count: stars.into(),
        },
    }))
}

fn todays_attempt(ui: &Ui) -> Option<DailyResult> {
    let dailies = &ui.get::<ActiveProfile>().records().dailies;
    dailies.first_attempt(**ui.get::<Today>())
}

fn daily(ui: &Ui) -> Door {
    let dailies = &ui.get::<ActiveProfile>().records().dailies;
    let streak = match dailies.streak(**ui.get::<Today>()) {
        0 => Msg::DailyInvitation,
        days => Msg::StreakShort { days: days.into() },
    };
    Door {
        seal: matches!(todays_attempt(ui), Some(DailyResult::Won(_))).then_some(Seal::Day),
        ..to(Icon::Calendar, Msg::Daily, Menu::Daily).saying(ui.t(streak))
    }
}

fn arcade(ui: &Ui) -> Door {
    let best = match ui.get::<ActiveProfile>().records().standing(0).stages {
        0 => Msg::ArcadeInvitation,
        stages => Msg::ArcadeBest {
            stages: stages.into(),
        },
    };
    to(Icon::Arcade, Msg::Arcade, Menu::Arcade).saying(ui.t(best))
}

fn race(ui: &Ui) -> Door {
    let beaten = ui.get::<ActiveProfile>().records().strongest_beaten();
    let rank = beaten.map_or(Msg::RaceInvitation, |_| rank_name(beaten));
    to(Icon::Race, Msg::Race, Menu::Race).saying(ui.t(rank))
}

fn free_play(ui: &Ui) -> Door {
    to(Icon::Grid, Msg::FreePlay, Menu::Boards(FreeMode::Scored))
        .saying(ui.t(Msg::FreePlayInvitation))
}
