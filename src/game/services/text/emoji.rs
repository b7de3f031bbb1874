//! A font for the emoji in players' names. A desktop has one as a rule, and a page fetches one.

use bevy::prelude::*;

use super::{
    locale::Locale,
    writing::{Availability, FallbackFonts},
};
use crate::game::ground::frame::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, find_font.in_set(FrameSet::Outside));
}

fn is_emoji(letter: char) -> bool {
    matches!(letter,
        '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}'
        | '\u{1f000}'..='\u{1faff}')
}

/// What is left of a name for a machine that would draw its emoji as boxes.
pub(super) fn without_emoji(name: &str) -> String {
    let belongs_to_emoji = |it| matches!(it, '\u{200d}' | '\u{fe0f}') && name.contains(is_emoji);
    let rest = name.replace(|it| is_emoji(it) || belongs_to_emoji(it), "");
    rest.trim().to_owned()
}

/// `font` is `None` until the first emoji has shown.
fn find_font(
    mut texts: Query<(Ref<Text>, &mut TextFont)>,
    mut fonts: FallbackFonts,
    mut locale: ResMut<Locale>,
    mut font: Local<Option<Availability>>,
) {
    let is_wanted = match *font {
        None => (texts.iter()).any(|(text, _)| text.is_changed() && text.contains(is_emoji)),
        Some(known) => known == Availability::Loading,
    };
    if is_wanted && *font.insert(fonts.install_emoji()) == Availability::Ready {
        texts.iter_mut().for_each(|(_, mut it)| it.set_changed());
    }
    if *font == Some(Availability::Missing) && !locale.lacks_emoji {
        locale.lacks_emoji = true;
    }
}

#[test]
fn a_name_loses_its_emoji_with_what_joins_them_and_nothing_else() {
    let family = "\u{1f469}\u{200d}\u{1f467}";
    assert_eq!(
        without_emoji(&format!("梅 Mei {family}\u{2764}\u{fe0f}")),
        "梅 Mei"
    );
    assert_eq!(
        without_emoji("\u{915}\u{94d}\u{200d}"),
        "\u{915}\u{94d}\u{200d}"
    );
}
