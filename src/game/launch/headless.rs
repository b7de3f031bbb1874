//! The real plugins with no window and a clock that is moved by hand, for tests and benchmarks.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent},
    winit::WinitPlugin,
};

use super::engine;
use crate::{
    game::{
        board::layout::Layout,
        ground::{
            background_task::{BackgroundTask, Patience},
            clock::TimeSource,
            frame::Screen,
            platform,
        },
        play::{on_board::Play, origin::Origin, phase::Phase, start::StartRound},
        screens::rounds::choice::{Choose, FollowLink},
        services::{
            active_profile::ActiveProfile,
            art::loading::Loading,
            seeds::{Seeds, entropy},
            text::choice::AskedLanguage,
        },
    },
    level::Level,
    profile::{Nowhere, Profile, Storage},
    round::{Lineup, Rival},
    rules::Cell,
};

/// Not part of the package's interface: it is public only so that a benchmark can reach it.
pub struct Headless {
    pub(in crate::game) app: App,
}

const FRAME: Duration = Duration::from_millis(16);

impl Headless {
    /// On the title screen. `extras` adds plugins before the game's own.
    pub(in crate::game) fn new(storage: impl Storage, extras: fn(&mut App)) -> Self {
        let no_renderer = RenderPlugin {
            render_creation: WgpuSettings {
                backends: None,
                ..default()
            }
            .into(),
            ..default()
        };
        let engine = engine::plugins(Window::default())
            .set(no_renderer)
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>();
        let mut app = App::new();
        app.insert_resource(ActiveProfile(Profile::open(storage, entropy())))
            .insert_resource(AskedLanguage(Some("en".into())))
            .add_plugins(platform::embed_assets)
            .add_plugins(engine);
        extras(&mut app);
        app.add_plugins(engine::game)
            .insert_resource(Seeds::new(0))
            // So that no test depends on how busy the machine is.
            .insert_resource(Patience(Duration::MAX))
            .insert_resource(TimeSource::Manual(Duration::ZERO))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        let mut game = Self { app };
        game.wait_until(|world| *world.resource::<State<Screen>>() != Screen::Loading);
        game
    }

    /// With the board of `seed` ready for input.
    pub fn playing(level: Level, seed: u64) -> Self {
        let mut game = Self::new(Nowhere, |_| {});
        game.open(Origin::Given(level), Some(seed));
        game.app.insert_resource(Patience::default());
        game
    }

    /// Likewise, against the five strongest rivals and with props.
    pub fn racing(level: Level, seed: u64) -> Self {
        let mut game = Self::new(Nowhere, |_| {});
        let lineup = Lineup::up_to(Rival::Dragon, Lineup::MOST_RIVALS, true);
        let world = game.app.world_mut();
        world.trigger(FollowLink(Choose::Race(
            Origin::Given(level),
            Some(seed),
            lineup,
        )));
        world.flush();
        game.count_in();
        game.app.insert_resource(Patience::default());
        game
    }

    /// Waits for a race that was just chosen to start.
    pub(in crate::game) fn count_in(&mut self) {
        self.wait_until(|world| {
            world
                .get_resource::<State<Phase>>()
                .is_some_and(|it| **it == Phase::CountIn)
        });
        self.frame_after(Duration::from_secs(3));
    }

    pub(in crate::game) fn open(&mut self, origin: Origin, seed: Option<u64>) {
        let world = self.app.world_mut();
        let start = StartRound::level(origin, seed, world.resource());
        world.trigger(start.expect("a playable level"));
        world.flush();
        self.app.update();
        self.wait_until(|world| {
            world
                .get_resource::<State<Phase>>()
                .is_some_and(|it| **it == Phase::Running)
        });
    }

    /// Runs frames, with the clock standing, until `condition` holds and all assets are there.
    pub(in crate::game) fn wait_until(&mut self, condition: impl Fn(&World) -> bool) {
        for _ in 0..60_000 {
            self.app.update();
            let world = self.app.world();
            if condition(world) && world.resource::<Loading>().is_done() {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("the game never got there");
    }

    /// Runs one frame, `passed` after the last one.
    pub(in crate::game) fn frame_after(&mut self, passed: Duration) {
        if let TimeSource::Manual(now) = &mut *self.app.world_mut().resource_mut() {
            *now += passed;
        }
        self.app.update();
    }

    pub fn frame(&mut self) {
        self.frame_after(FRAME);
    }

    pub(in crate::game) fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        windows.single(world).unwrap_or(Entity::PLACEHOLDER)
    }

    pub(in crate::game) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub(in crate::game) fn mouse(
        &mut self,
        position: Vec2,
        button: MouseButton,
        states: &[ButtonState],
    ) {
        let window = self.window();
        let delta = None;
        self.send(CursorMoved {
            window,
            position,
            delta,
        });
        for &state in states {
            self.send(MouseButtonInput {
                button,
                state,
                window,
            });
        }
    }

    pub(in crate::game) fn click_at(&mut self, point: Vec2) {
        self.mouse(
            point,
            MouseButton::Left,
            &[ButtonState::Pressed, ButtonState::Released],
        );
    }

    /// A component of the first board on screen.
    pub(in crate::game) fn on_board<C: Component>(&self) -> Option<&C> {
        let world = self.app.world();
        let mut boards = world.try_query_filtered::<Entity, With<Layout>>()?;
        world.get(boards.iter(world).next()?)
    }

    pub(in crate::game) fn point_of(&self, cell: Cell) -> Vec2 {
        let place = Vec2::new(cell.column as f32, cell.row as f32);
        self.on_board::<Layout>().expect("a board").point(place)
    }

    /// Clicks the middle of a cell, for the next frame to find.
    pub fn click(&mut self, cell: Cell) {
        self.click_at(self.point_of(cell));
    }

    pub(in crate::game) fn key_event(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
    ) {
        let input = KeyboardInput {
            key_code,
            text: match &logical_key {
                Key::Character(text) => Some(text.clone()),
                _ => None,
            },
            logical_key,
            state,
            repeat: false,
            window: self.window(),
        };
        self.app.world_mut().write_message(input.clone());
        self.send(input);
    }

    /// Queues a key such as `esc`, `h` or `ctrl+z` for the next frame.
    pub fn type_key(&mut self, name: &str) {
        let keys: Vec<Key> = (name.split('+'))
            .map(|name| match name {
                "ctrl" => Key::Control,
                "esc" => Key::Escape,
                "enter" => Key::Enter,
                "tab" => Key::Tab,
                "up" => Key::ArrowUp,
                "down" => Key::ArrowDown,
                "left" => Key::ArrowLeft,
                "right" => Key::ArrowRight,
                "f1" => Key::F1,
                "f11" => Key::F11,
                letter => Key::Character(letter.into()),
            })
            .collect();
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for (place, key) in (0..).zip(&keys) {
                self.key_event(
                    KeyCode::Unidentified(NativeKeyCode::Xkb(place)),
                    key.clone(),
                    state,
                );
            }
        }
    }

    /// Whether a deal or a reshuffle is still being searched for.
    pub fn is_waiting(&self) -> bool {
        let world = self.app.world();
        let tasks = world.try_query::<&BackgroundTask>();
        tasks.is_some_and(|mut it| it.iter(world).any(BackgroundTask::is_blocking))
    }

    pub fn pairs_left(&self) -> Option<usize> {
        Some(self.on_board::<Play>()?.pairs_left())
    }
}
