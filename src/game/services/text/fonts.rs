//! Noto Sans and Libertinus Serif, with a Chinese font behind them when one is needed and can be had.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{FontCx, FontWeight},
};
use fontique::{FamilyId, Script};

use super::language::Language;
use crate::game::{
    ground::{frame::FrameSet, platform},
    services::art::loading::Loading,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fonts>();
    if platform::CHINESE_FONT.is_some() {
        app.add_systems(Update, fetch_for_level_text.in_set(FrameSet::Outside));
    }
}

#[derive(Resource)]
pub struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
    display: Handle<Font>,
    chinese: Option<Handle<Font>>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let loading = world.resource::<Loading>();
        Self {
            regular: loading.load("fonts/regular.ttf"),
            bold: loading.load("fonts/bold.ttf"),
            display: loading.load("fonts/display.otf"),
            chinese: None,
        }
    }
}

impl Fonts {
    pub fn regular(&self, size: f32) -> TextFont {
        TextFont {
            font: self.regular.clone().into(),
            ..TextFont::from_font_size(size)
        }
    }

    /// The face with character, for titles and numbers.
    pub fn display(&self, size: f32) -> TextFont {
        TextFont {
            font: self.display.clone().into(),
            ..self.bold(size)
        }
    }

    pub fn bold(&self, size: f32) -> TextFont {
        TextFont {
            font: self.bold.clone().into(),
            // The handle decides for Latin letters; the weight is for the fallback font.
            weight: FontWeight::BOLD,
            ..TextFont::from_font_size(size)
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Availability {
    Ready,
    Loading,
    Missing,
}

const HAN: Script = Script::from_bytes(*b"Hani");
const HIRAGANA: Script = Script::from_bytes(*b"Hira");
const KATAKANA: Script = Script::from_bytes(*b"Kana");
const LATIN: Script = Script::from_bytes(*b"Latn");

#[derive(SystemParam)]
pub struct ChineseFont<'w> {
    context: ResMut<'w, FontCx>,
    fonts: ResMut<'w, Fonts>,
    assets: Res<'w, Assets<Font>>,
    server: Res<'w, AssetServer>,
    loading: Res<'w, Loading>,
}

impl ChineseFont<'_> {
    /// Puts a font that can write `language` behind Noto Sans.
    pub fn install(&mut self, language: Language) -> Availability {
        let family = match platform::CHINESE_FONT {
            Some(path) => self.shipped(path),
            None => self.of_the_system(language).ok_or(Availability::Missing),
        };
        match family {
            Ok(family) => {
                // Chinese punctuation beside a digit or a Latin name belongs to a Latin run.
                for script in [HAN, LATIN, HIRAGANA, KATAKANA] {
                    let collection = &mut self.context.collection;
                    collection.set_fallbacks(script, [family].into_iter());
                }
                Availability::Ready
            }
            Err(not_ready) => not_ready,
        }
    }

    fn shipped(&mut self, path: &str) -> Result<FamilyId, Availability> {
        let handle = (self.fonts.chinese).get_or_insert_with(|| self.loading.load(path));
        if self.server.load_state(&*handle).is_failed() {
            return Err(Availability::Missing);
        }
        let font = self.assets.get(&*handle).ok_or(Availability::Loading)?;
        let family = self.context.collection.family_id(&font.alias);
        family.ok_or(Availability::Loading)
    }

    /// The system names a fallback even when it has nothing suitable, so the glyphs are checked.
    fn of_the_system(&mut self, language: Language) -> Option<FamilyId> {
        let (region, sample) = match language {
            Language::Traditional => ("zh-TW", "連關設戲"),
            _ => ("zh-CN", "连关设戏"),
        };
        let collection = &mut self.context.collection;
        let mut candidates: Vec<FamilyId> = collection.fallback_families((HAN, region)).collect();
        candidates.extend(collection.fallback_families((HAN, "zh-SG")));
        candidates.into_iter().find(|id| {
            let covers = collection.family(*id).and_then(|family| {
                let font = family.default_font()?;
                let data = font.load(None)?;
                let charmap = font.charmap_index().charmap(data.as_ref())?;
                let has = |letter: char| charmap.map(letter).is_some_and(|glyph| glyph != 0);
                Some(sample.chars().all(has))
            });
            covers == Some(true)
        })
    }
}

/// A level's name may be Chinese or Japanese although the game is in English.
fn fetch_for_level_text(
    mut texts: Query<(Ref<Text>, &mut TextFont)>,
    mut chinese: ChineseFont,
    mut state: Local<Option<Availability>>,
) {
    let needed = match *state {
        None => (texts.iter())
            .any(|(text, _)| text.is_changed() && text.chars().any(|it| it >= '\u{2e80}')),
        Some(state) => state == Availability::Loading,
    };
    if needed && *state.insert(chinese.install(Language::Simplified)) == Availability::Ready {
        texts.iter_mut().for_each(|(_, mut it)| it.set_changed());
    }
}
