//! Puts the chosen language in force, once there is a font for it.

use bevy::prelude::*;

use super::{
    language::Language,
    locale::Locale,
    message::Msg,
    writing::{Availability, FallbackFonts},
};
use crate::game::{
    ground::{frame::FrameSet, pace::Pace, platform},
    services::{active_profile::ActiveSettings, notice::Notice},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Locale::new(Language::English))
        .init_resource::<AskedLanguage>()
        .add_systems(Update, follow_choice.in_set(FrameSet::Outside));
}

/// The tag given at launch. It outranks the setting until the player changes that.
#[derive(Resource, Default)]
pub struct AskedLanguage(pub Option<String>);

fn follow_choice(
    asked: Res<AskedLanguage>,
    settings: Res<ActiveSettings>,
    mut fonts: FallbackFonts,
    mut windows: Query<&mut Window>,
    mut locale: ResMut<Locale>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
    mut system: Local<Option<Language>>,
) {
    let wanted = match asked.0.as_ref().or(settings.language.as_ref()) {
        Some(tag) => Language::from_tag(tag).unwrap_or(Language::English),
        None => *system.get_or_insert_with(|| {
            let known = sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag));
            known.unwrap_or(Language::English)
        }),
    };
    if locale.settled_on == Some(wanted) {
        return;
    }
    let shown = match wanted.writing().map(|it| fonts.prefer(it)) {
        Some(Availability::Loading) => return pace.keep_drawing(),
        Some(Availability::Missing) => {
            commands.trigger(Notice::warning(match platform::IS_WEB {
                true => Msg::FontOffline,
                false => Msg::NoFont,
            }));
            Language::English
        }
        Some(Availability::Ready) | None => wanted,
    };
    *locale = Locale::new(shown);
    locale.settled_on = Some(wanted);
    for mut window in &mut windows {
        window.title = locale.title();
    }
    platform::announce_language(shown.tag());
    debug!("language {}", shown.tag());
}
