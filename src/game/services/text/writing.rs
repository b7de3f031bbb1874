//! Fonts for Chinese, Japanese and Korean, which stand behind the game's own when they are needed.
//! A desktop has them, and a page fetches them.

use bevy::{ecs::system::SystemParam, platform::collections::HashSet, prelude::*, text::FontCx};
use fontique::{FamilyId, GenericFamily, Script};

use crate::game::{
    ground::{frame::FrameSet, platform},
    services::art::loading::Loading,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fallbacks>();
    if platform::IS_WEB {
        app.add_systems(Update, fetch_for_names.in_set(FrameSet::Outside));
    } else {
        app.add_systems(Startup, ask_for_simplified_first);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Writing {
    Simplified,
    Traditional,
    Japanese,
    Korean,
}

impl Writing {
    const ALL: [Self; 4] = [
        Self::Simplified,
        Self::Traditional,
        Self::Japanese,
        Self::Korean,
    ];

    /// The file of a site.
    fn file(self) -> &'static str {
        match self {
            Self::Simplified | Self::Traditional => "fonts/chinese.otf",
            Self::Japanese => "fonts/japanese.otf",
            Self::Korean => "fonts/korean.otf",
        }
    }

    /// The locale to ask a system for, and letters that its answer has to have.
    fn locale_and_sample(self) -> (&'static str, &'static str) {
        match self {
            Self::Simplified => ("zh-CN", "连关设戏"),
            Self::Traditional => ("zh-TW", "連關設戲"),
            Self::Japanese => ("ja", "あア設戻"),
            Self::Korean => ("ko", "사천성"),
        }
    }

    /// The one whose file has such a letter. The Chinese one has kana and the common kanji too.
    fn of(letter: char) -> Option<Self> {
        match letter {
            '\u{3130}'..='\u{318f}' | '\u{ac00}'..='\u{d7a3}' => Some(Self::Korean),
            '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}' => Some(Self::Simplified),
            _ => None,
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
const HANGUL: Script = Script::from_bytes(*b"Hang");
/// Wide punctuation beside a digit or a Latin name belongs to a Latin run.
const SCRIPTS: [&[u8; 4]; 5] = [b"Hani", b"Hang", b"Hira", b"Kana", b"Latn"];

#[derive(Resource, Default)]
struct Fallbacks {
    /// In the order in which they are tried.
    families: Vec<FamilyId>,
    files: Vec<Handle<Font>>,
    /// For each of [`Writing::ALL`]. Installing a font hides the system's, so they are asked for at once.
    of_the_system: Option<[Option<FamilyId>; 4]>,
}

#[derive(SystemParam)]
pub struct FallbackFonts<'w> {
    context: ResMut<'w, FontCx>,
    fallbacks: ResMut<'w, Fallbacks>,
    assets: Res<'w, Assets<Font>>,
    server: Res<'w, AssetServer>,
    loading: Res<'w, Loading>,
}

impl FallbackFonts<'_> {
    /// Makes the font of this writing the first to be tried, since the four draw many letters differently.
    pub fn prefer(&mut self, writing: Writing) -> Availability {
        self.install(writing, true)
    }

    pub(super) fn install_emoji(&mut self) -> Availability {
        let found = if platform::IS_WEB {
            self.fetched("fonts/emoji.ttf")
        } else {
            let families = (self.context.collection).generic_families(GenericFamily::Emoji);
            (Vec::from_iter(families).into_iter())
                .find(|family| self.can_write(*family, "\u{1f43c}") == Some(true))
                .ok_or(Availability::Missing)
        };
        found.map_or_else(
            |not_ready| not_ready,
            |family| {
                let families = [family].into_iter();
                (self.context.collection).set_generic_families(GenericFamily::Emoji, families);
                Availability::Ready
            },
        )
    }

    fn install(&mut self, writing: Writing, is_first: bool) -> Availability {
        let found = match platform::IS_WEB {
            true => self.fetched(writing.file()),
            false => self.of_the_system(writing).ok_or(Availability::Missing),
        };
        let family = match found {
            Ok(family) => family,
            Err(not_ready) => return not_ready,
        };
        let families = &mut self.fallbacks.families;
        if is_first {
            families.retain(|it| *it != family);
            families.insert(0, family);
        } else if !families.contains(&family) {
            families.push(family);
        }
        for script in SCRIPTS.map(|it| Script::from_bytes(*it)) {
            (self.context.collection).set_fallbacks(script, families.iter().copied());
        }
        Availability::Ready
    }

    fn fetched(&mut self, path: &'static str) -> Result<FamilyId, Availability> {
        let is_it = |file: &&Handle<Font>| file.path().is_some_and(|it| *it == path.into());
        let Some(file) = self.fallbacks.files.iter().find(is_it) else {
            let file = self.loading.load(path);
            self.fallbacks.files.push(file);
            return Err(Availability::Loading);
        };
        if self.server.load_state(file).is_failed() {
            return Err(Availability::Missing);
        }
        let font = self.assets.get(file).ok_or(Availability::Loading)?;
        (self.context.collection.family_id(&font.alias)).ok_or(Availability::Loading)
    }

    fn of_the_system(&mut self, writing: Writing) -> Option<FamilyId> {
        if self.fallbacks.of_the_system.is_none() {
            let found = Writing::ALL.map(|it| self.ask_the_system(it));
            self.fallbacks.families = found.into_iter().flatten().collect();
            self.fallbacks.of_the_system = Some(found);
        }
        self.fallbacks.of_the_system?[writing as usize]
    }

    /// The system names a fallback even when it has nothing suitable, so the glyphs are checked.
    fn ask_the_system(&mut self, writing: Writing) -> Option<FamilyId> {
        let (locale, sample) = writing.locale_and_sample();
        let collection = &mut self.context.collection;
        let mut candidates: Vec<FamilyId> = collection.fallback_families((HAN, locale)).collect();
        match writing {
            Writing::Korean => candidates.extend(collection.fallback_families(HANGUL)),
            _ => candidates.extend(collection.fallback_families(HAN)),
        }
        (candidates.into_iter()).find(|family| self.can_write(*family, sample) == Some(true))
    }

    fn can_write(&mut self, family: FamilyId, text: &str) -> Option<bool> {
        let family = self.context.collection.family(family)?;
        let font = family.default_font()?;
        let data = font.load(None)?;
        let charmap = font.charmap_index().charmap(data.as_ref())?;
        Some((text.chars()).all(|letter| charmap.map(letter).is_some_and(|glyph| glyph != 0)))
    }

    fn has(&mut self, letter: char) -> bool {
        let mut families = self.fallbacks.families.clone().into_iter();
        families.any(|it| self.can_write(it, &letter.to_string()) == Some(true))
    }
}

/// The system's answer for this locale is kept in the same place as that for no locale at all, which
/// may have the Japanese shapes.
fn ask_for_simplified_first(mut context: ResMut<FontCx>) {
    let (locale, _) = Writing::Simplified.locale_and_sample();
    let _ = context.collection.fallback_families((HAN, locale));
}

/// A level's or a player's name may be in any writing, whatever the language.
fn fetch_for_names(
    mut texts: Query<(Ref<Text>, &mut TextFont)>,
    mut fonts: FallbackFonts,
    mut seen: Local<HashSet<char>>,
    mut awaited: Local<Vec<Writing>>,
) {
    let changed = texts.iter().filter(|(text, _)| text.is_changed());
    for letter in changed.flat_map(|(text, _)| text.into_inner().chars()) {
        if let Some(writing) = Writing::of(letter)
            && seen.insert(letter)
            && !awaited.contains(&writing)
            && !fonts.has(letter)
        {
            awaited.push(writing);
        }
    }
    let waiting = awaited.len();
    awaited.retain(|writing| fonts.install(*writing, false) == Availability::Loading);
    if awaited.len() < waiting {
        texts.iter_mut().for_each(|(_, mut it)| it.set_changed());
    }
}
