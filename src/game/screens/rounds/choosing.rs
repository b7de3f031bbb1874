//! From the player's choice to a round, such that no unfinished one is replaced unasked.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::choice::{Choose, FollowLink, Onward, Resume};
use crate::{
    game::{
        ground::clock::Today,
        kit::action::Action,
        play::{
            origin::Origin,
            saving::save_round,
            setup::is_kept,
            start::{CannotStart, ContinueRound, StartRound},
        },
        screens::{
            learning::lessons::after_lessons,
            menus::menu::{FreeMode, Menu, OpenMenu, confirm},
            race::setup::race_on,
            room::lobby::choose_level,
        },
        services::{
            active_profile::{self, ActiveProfile},
            library::Library,
            notice::Notice,
            seeds::Seeds,
            text::{locale::Locale, message::Msg},
        },
    },
    level::LevelError,
    profile::Profile,
    round::{Mode, Undealt},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose)
        .add_observer(follow_link)
        .add_observer(resume)
        .add_observer(|failure: On<CannotStart>, mut commands: Commands| {
            commands.trigger(OpenMenu(Menu::Broken(failure.0.clone())));
        });
}

/// What it takes to make a round of a choice.
#[derive(SystemParam)]
struct Chooser<'w> {
    library: Res<'w, Library>,
    profile: Res<'w, ActiveProfile>,
    today: Res<'w, Today>,
    seeds: ResMut<'w, Seeds>,
}

impl Chooser<'_> {
    fn start(&mut self, choice: Choose) -> Result<StartRound, LevelError> {
        let library = &*self.library;
        let in_mode = |mode| move |start| StartRound { mode, ..start };
        match choice {
            Choose::Level(origin, seed) => StartRound::level(origin, seed, library),
            Choose::Road(number, level) => StartRound::level(Origin::Given(level), None, library)
                .map(in_mode(Mode::Road { number })),
            Choose::Race(origin, seed, lineup) => {
                let start = in_mode(Mode::race(lineup))(StartRound::level(origin, seed, library)?);
                start.mode.check(&start.level).map(|()| start)
            }
            Choose::Daily(date)
                if date >= **self.today || self.profile.open_daily(date).is_some() =>
            {
                Undealt::daily(date).map(StartRound::made_up)
            }
            Choose::Daily(date) => Undealt::daily(date)
                .map(StartRound::made_up)
                .map(in_mode(Mode::PastDaily { date })),
            Choose::Run(pack) => StartRound::run(pack.as_deref(), self.seeds.fresh(), library),
        }
    }
}

impl FreeMode {
    pub fn choose(self, origin: Origin) -> Action {
        match self {
            Self::Scored => Choose::Level(origin, None).into(),
            Self::Race => Action::run_with(race_on, origin),
            Self::Room => Action::run_with(choose_level, origin),
        }
    }
}

fn choose(choice: On<Choose>, mut chooser: Chooser, mut commands: Commands) {
    match chooser.start(choice.clone()) {
        Ok(start) => {
            commands.run_system_cached(save_round);
            commands.run_system_cached(active_profile::catch_up);
            commands.run_system_cached_with(offer, start);
        }
        Err(error) => commands.trigger(CannotStart(error)),
    }
}

fn offer(
    In(start): In<StartRound>,
    profile: Res<ActiveProfile>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let begin = |start: StartRound| match start.mode {
        Mode::Free(_) | Mode::Tutorial => start.into(),
        _ => after_lessons(Onward::New(start)),
    };
    if let Some(saved) = start.unfinished(&profile) {
        commands.trigger(OpenMenu(Menu::ContinueOrStart(saved.id, start)));
    } else if let Some(oldest) = profile
        .round_in_the_way()
        .filter(|_| is_kept(&start.mode, &start.origin))
    {
        let name = locale.level_name(&oldest.round.level).into();
        let question = Msg::ConfirmMakeRoom {
            most: Profile::MOST_ROUNDS.into(),
            name,
        };
        commands.trigger(confirm(question, begin(start.replacing(Some(oldest.id)))));
    } else {
        begin(start).perform(&mut commands);
    }
}

fn follow_link(link: On<FollowLink>, mut chooser: Chooser, mut commands: Commands) {
    match chooser.start(link.0.clone()) {
        Err(error) => commands.trigger(CannotStart(error)),
        Ok(start) => match start.unfinished(&chooser.profile) {
            None => commands.trigger(start),
            Some(saved) => {
                commands.trigger(ContinueRound {
                    id: saved.id,
                    origin: Some(start.origin),
                    is_paused: false,
                });
                commands.trigger(Notice::news(Msg::RoundContinued));
            }
        },
    }
}

fn resume(resume: On<Resume>, mut commands: Commands) {
    commands.trigger(ContinueRound {
        id: resume.0,
        origin: None,
        is_paused: true,
    });
}
