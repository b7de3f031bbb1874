//! What the game shows first.

use bevy::prelude::*;

use crate::game::{
    ground::{
        frame::{FrameSet, Screen},
        platform,
    },
    play::{origin::Origin, start::CannotStart},
    screens::{
        choosing::FollowLink, leaving::GoHome, pack::way_into, share::read_code,
        whereabouts::go_back_to,
    },
    services::{art::loading::Loading, library::Library, store::Store, text::locale::Locale},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Start>().add_systems(
        Update,
        begin
            .run_if(in_state(Screen::Loading))
            .in_set(FrameSet::Input),
    );
}

/// What the command line or the page's address asks for.
#[derive(Resource, Default)]
pub struct Start {
    pub level: Option<Origin>,
    pub seed: Option<u64>,
    pub code: Option<String>,
    /// What was on screen before the page was loaded again.
    pub whereabouts: Option<String>,
}

fn begin(
    mut start: ResMut<Start>,
    loading: Res<Loading>,
    locale: Res<Locale>,
    library: Res<Library>,
    store: Res<Store>,
    mut commands: Commands,
) {
    if !loading.is_done() || !locale.is_settled() {
        return;
    }
    commands.trigger(GoHome);
    let Start {
        level,
        seed,
        code,
        whereabouts,
    } = std::mem::take(&mut *start);
    if let Some(code) = code {
        if let Some((level, seed)) = read_code(&code, &mut commands) {
            commands.trigger(FollowLink(Origin::Given(level), Some(seed)));
        }
    } else if let Some(origin) = level {
        let name = origin.stem().filter(|name| library.get(name).is_none());
        let pack = name.and_then(|name| library.packs.find(name));
        match pack.map_or(Ok(origin), |pack| way_into(pack, &store)) {
            Ok(origin) => commands.trigger(FollowLink(origin, seed)),
            Err(error) => commands.trigger(CannotStart(error)),
        }
    } else if let Some(text) = whereabouts {
        commands.run_system_cached_with(go_back_to, text);
    }
    platform::announce_ready();
}
