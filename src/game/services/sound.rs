//! Effects and music.

use std::time::Duration;

use bevy::prelude::*;
use bevy_kira_audio::prelude::*;

use super::{active_profile::ActiveSettings, art::loading::Loading, long_sound::LongSoundLoader};
use crate::{
    game::ground::{
        background_task::is_waiting,
        frame::{FrameSet, Screen},
        pace::Pace,
        platform,
    },
    profile::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    if !app.is_plugin_added::<AudioPlugin>() {
        return;
    }
    app.register_asset_loader(LongSoundLoader)
        .add_audio_channel::<Music>()
        .add_systems(
            Update,
            load_effects
                .run_if(has_started.and_then(not(is_waiting)).and_then(run_once))
                .after(FrameSet::Draw),
        )
        .add_systems(
            Update,
            (find_device, forget_finished, play_effects, play_music)
                .distributive_run_if(resource_exists::<Speakers>)
                .chain()
                .after(FrameSet::Draw),
        );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Hover,
    Select,
    Release,
    /// With the number of steps that it has climbed the scale.
    Match(u32),
    Refuse,
    Slide,
    Shuffle,
    Deal,
    Hint,
    Undo,
    Tick,
    Stuck,
    Win,
    Lose,
    /// With the number of stars before it.
    Star(u32),
    Record,
    Button,
    /// A covered tile is picked, and does not give.
    Rattle,
    Shatter,
    Splinter,
    Key,
    Unlock,
    Flip,
    /// A combo has reached its next tier.
    Cheer,
    Stamp,
    Fanfare,
    /// One beat of the count before a race.
    Count,
    Go,
    Overtake,
    PropEarned,
    Firecracker,
    Mist,
    Shield,
    Lantern,
    /// A carp leaves the board, and then lands with a splash.
    Leap,
    Splash,
    /// A tile goes off after a win, with the number of steps that it has climbed the scale.
    Cascade(u32),
    OutOfMoves,
}

impl Sound {
    const FILES: &[(Self, &str)] = &[
        (Self::Hover, "hover"),
        (Self::Select, "select"),
        (Self::Release, "release"),
        (Self::Match(0), "match"),
        (Self::Refuse, "refuse"),
        (Self::Slide, "slide"),
        (Self::Shuffle, "shuffle"),
        (Self::Deal, "deal"),
        (Self::Hint, "hint"),
        (Self::Undo, "undo"),
        (Self::Tick, "tick"),
        (Self::Stuck, "stuck"),
        (Self::Win, "win"),
        (Self::Lose, "lose"),
        (Self::Star(0), "star"),
        (Self::Record, "record"),
        (Self::Button, "button"),
        (Self::Rattle, "rattle"),
        (Self::Shatter, "ice"),
        (Self::Splinter, "crate"),
        (Self::Key, "key"),
        (Self::Unlock, "unlock"),
        (Self::Flip, "flip"),
        (Self::Cheer, "cheer"),
        (Self::Stamp, "stamp"),
        (Self::Fanfare, "fanfare"),
        (Self::Count, "count"),
        (Self::Go, "go"),
        (Self::Overtake, "overtake"),
        (Self::PropEarned, "prop"),
        (Self::Firecracker, "firecracker"),
        (Self::Mist, "mist"),
        (Self::Shield, "shield"),
        (Self::Lantern, "lantern"),
        (Self::Leap, "leap"),
        (Self::Splash, "splash"),
        (Self::Cascade(0), "cascade"),
        (Self::OutOfMoves, "spent"),
    ];

    fn file(self) -> Option<usize> {
        let kind = std::mem::discriminant(&self);
        (Self::FILES.iter()).position(|(sound, _)| std::mem::discriminant(sound) == kind)
    }

    fn rate(self) -> f64 {
        const PENTATONIC: [f64; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
        match self {
            Self::Match(step) | Self::Star(step) | Self::Cascade(step) => {
                // A long combo climbs the top octave over and over.
                let step = if step < 3 { step } else { 3 + (step - 3) % 5 };
                (PENTATONIC[step as usize] / 12.0).exp2()
            }
            _ => 1.0,
        }
    }
}

#[derive(Resource)]
struct Music;

/// Exists until the machine turns out to have no audio device.
#[derive(Resource)]
struct Speakers {
    effects: Vec<Handle<AudioSource>>,
    device: Device,
}

enum Device {
    Untried,
    Trying(Handle<AudioInstance>),
    Works,
}

/// Until then, and until a first board is dealt, the sounds would hold up its pictures.
fn has_started(screen: Res<State<Screen>>, loading: Res<Loading>) -> bool {
    **screen != Screen::Loading && loading.is_done()
}

fn load_effects(server: Res<AssetServer>, mut commands: Commands) {
    let load = |(_, name): &(Sound, &str)| server.load(format!("sounds/{name}.ogg"));
    commands.insert_resource(Speakers {
        effects: Sound::FILES.iter().map(load).collect(),
        device: Device::Untried,
    });
}

/// Without a device the audio plugin only warns, and then queues sounds for ever. A silent one
/// that is still queued a frame later gives that away.
fn find_device(
    mut speakers: ResMut<Speakers>,
    audio: Res<Audio>,
    server: Res<AssetServer>,
    sources: Res<Assets<AudioSource>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let probe = speakers.effects[0].clone();
    match &speakers.device {
        Device::Works => return,
        Device::Untried if sources.contains(&probe) => {
            let instance = audio.play(probe).with_volume(Decibels::SILENCE).handle();
            speakers.device = Device::Trying(instance);
        }
        Device::Untried if !server.load_state(&probe).is_failed() => {}
        Device::Trying(instance) if audio.state(instance) != PlaybackState::Queued => {
            speakers.device = Device::Works;
        }
        _ => {
            info!("no sound: the game plays on in silence");
            commands.remove_resource::<Speakers>();
        }
    }
    pace.keep_drawing();
}

/// The audio plugin keeps an asset of some kilobytes for every sound that it has ever played.
fn forget_finished(mut instances: ResMut<Assets<AudioInstance>>) {
    let finished = instances
        .iter()
        .filter(|(_, it)| it.state() == PlaybackState::Stopped);
    for id in finished.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}

/// The settings' steps are two decibels apart.
fn decibels(volume: u8) -> Decibels {
    Decibels((f32::from(volume) - f32::from(Settings::MAX_VOLUME)) * 2.0)
}

fn play_effects(
    mut sounds: MessageReader<Sound>,
    speakers: Res<Speakers>,
    settings: Res<ActiveSettings>,
    sources: Res<Assets<AudioSource>>,
    audio: Res<Audio>,
) {
    let mut started = Vec::new();
    for sound in sounds.read() {
        let Some(source) = sound.file().map(|index| &speakers.effects[index]) else {
            continue;
        };
        // The same sound twice in one frame would only be twice as loud.
        if matches!(speakers.device, Device::Works)
            && settings.effects > 0
            && platform::can_play_sound()
            && sources.contains(source)
            && !started.contains(&source)
        {
            started.push(source);
            audio
                .play(source.clone())
                .with_volume(decibels(settings.effects))
                .with_playback_rate(sound.rate());
        }
    }
}

fn play_music(
    speakers: Res<Speakers>,
    settings: Res<ActiveSettings>,
    server: Res<AssetServer>,
    music: Res<AudioChannel<Music>>,
    mut pace: ResMut<Pace>,
    mut track: Local<Option<Handle<AudioSource>>>,
    mut volume: Local<u8>,
) {
    if !matches!(speakers.device, Device::Works) {
        return;
    }
    if settings.music == 0 {
        if track.take().is_some() {
            music.stop().linear_fade_out(Duration::from_millis(300));
        }
        *volume = 0;
        return;
    }
    let track = track.get_or_insert_with(|| server.load("sounds/music.long.ogg"));
    let state = server.load_state(&*track);
    if state.is_loaded() && *volume != settings.music {
        music.set_volume(decibels(settings.music));
        if *volume == 0 {
            let fade = Duration::from_millis(1500);
            music.play(track.clone()).looped().linear_fade_in(fade);
        }
        *volume = settings.music;
    } else if !state.is_loaded() && !state.is_failed() {
        // It only looks now and then, since frames would take the time that the decoding needs.
        pace.wake_in(Duration::from_secs(1));
    }
}
