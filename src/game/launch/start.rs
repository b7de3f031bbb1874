//! What the game shows first.

use bevy::prelude::*;

use crate::{
    game::{
        board::faces::load_sheet,
        ground::{
            frame::{FrameSet, Screen},
            platform,
        },
        play::{
            origin::Origin,
            start::{CannotStart, StartRound},
        },
        screens::{
            menus::whereabouts::go_back_to,
            packs::pack_page::way_into,
            room::entrance::Accept,
            rounds::{
                choice::{ArrivedBy, Choose, FollowLink},
                leaving::GoHome,
            },
            sharing::codes::open_text,
        },
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::{loading::Loading, looks::load_tile_back},
            library::Library,
            staging::Staging,
            text::locale::Locale,
        },
    },
    race::live::Invitation,
    round::Lineup,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Start>().add_systems(
        Update,
        begin
            .run_if(in_state(Screen::Loading))
            .in_set(FrameSet::Input),
    );
    // At once, while the rest of the engine is still to be built.
    (app.world_mut().run_system_cached(load_first_tiles)).expect("the services come first");
}

/// What the command line or the page's address asks for.
#[derive(Resource, Default)]
pub struct Start {
    pub level: Option<Origin>,
    pub seed: Option<u64>,
    pub rivals: Option<usize>,
    pub code: Option<String>,
    pub room: Option<Invitation>,
    /// What was on screen before the page was loaded again.
    pub whereabouts: Option<String>,
}

/// Holds the first board's pictures until the board does.
#[derive(Component)]
struct FirstTiles {
    _pictures: [Handle<Image>; 2],
}

/// Beside the other pictures rather than after them, which brings the board a frame or two sooner.
fn load_first_tiles(
    start: Res<Start>,
    library: Res<Library>,
    settings: Res<ActiveSettings>,
    loading: Res<Loading>,
    mut commands: Commands,
) {
    if let Some(Ok(StartRound { mode, level, .. })) =
        (start.level.clone()).map(|it| StartRound::level(it, start.seed, &library))
    {
        let suited = Staging::of(&mode, &level, &library).tiles;
        let _pictures = [
            load_sheet(
                level.tiles().or(settings.tile_set).or(suited),
                &settings,
                &loading,
            ),
            load_tile_back(settings.tile_back, &loading),
        ];
        commands.spawn((FirstTiles { _pictures }, DespawnOnExit(Screen::Loading)));
    }
}

fn begin(
    mut start: ResMut<Start>,
    loading: Res<Loading>,
    locale: Res<Locale>,
    library: Res<Library>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    if !loading.is_done() || !locale.is_settled() {
        return;
    }
    commands.trigger(GoHome);
    let Start {
        level,
        seed,
        rivals,
        code,
        room,
        whereabouts,
    } = std::mem::take(&mut *start);
    if let Some(invitation) = room {
        commands.trigger(Accept(invitation));
    } else if let Some(code) = code {
        commands.run_system_cached_with(open_text, (code, ArrivedBy::Link));
    } else if let Some(origin) = level {
        let name = origin.stem().filter(|name| library.get(name).is_none());
        let pack = name.and_then(|name| library.packs.find(name));
        match pack.map_or(Ok(origin), |pack| way_into(pack, &profile)) {
            Ok(_)
                if let Some(run) = pack.filter(|it| it.about.run.is_some() && rivals.is_none()) =>
            {
                commands.trigger(FollowLink(Choose::Run(Some(run.id.clone()))))
            }
            Ok(origin) => commands.trigger(FollowLink(match rivals {
                Some(count) => Choose::Race(
                    origin,
                    seed,
                    Lineup::up_to(profile.records().next_rival(), count, false),
                ),
                None => Choose::Level(origin, seed),
            })),
            Err(error) => commands.trigger(CannotStart(error)),
        }
    } else if let Some(text) = whereabouts {
        commands.run_system_cached_with(go_back_to, text);
    }
    platform::announce_ready();
}
