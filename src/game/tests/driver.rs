//! What the tests do to the game, and how they look at it.

use std::time::Duration;

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    ui_widgets::{ScrollArea, ScrollIntoView},
    window::WindowResized,
};

use crate::{
    game::{
        board::{
            covers::CoverSprite,
            selection::Selection,
            tiles::{self, Covered},
        },
        ground::{
            arrival::{Arrival, ReceivedFile},
            background_task::BackgroundTask,
            viewport::Viewport,
        },
        kit::style::Look,
        play::{
            countdown::{Countdown, LONGEST_GAP, Pulse},
            on_board::Play,
            origin::Origin,
            phase::Phase,
        },
        screens::menus::menu::Menus,
        services::active_profile::ActiveSettings,
    },
    level::Level,
    profile::Memory,
    round::{Mode, Round},
    rules::{Cell, Move, Symbol},
};

pub use crate::game::Headless as Game;

pub fn level(text: &str) -> Level {
    Level::parse("test.ron", text.as_bytes()).unwrap()
}

impl Game {
    pub(super) fn on_title() -> Self {
        Self::with(&Memory::default())
    }

    pub(super) fn with(disk: &Memory) -> Self {
        let mut game = Self::new(disk.clone(), |_| {});
        game.pass(0.5);
        game
    }

    pub(super) fn of(text: &str) -> Self {
        let mut game = Self::on_title();
        game.open(Origin::Given(level(text)), Some(1));
        game
    }

    pub(super) fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub(super) fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub(super) fn round(&self) -> &Round {
        self.its::<Play>()
    }

    /// A component of the board on screen.
    pub(super) fn its<C: Component>(&self) -> &C {
        self.on_board().expect("a board")
    }

    pub(super) fn trigger(&mut self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.world().trigger(event);
        self.world().flush();
    }

    pub(super) fn arrive(&mut self, arrival: Arrival) {
        self.world().write_message(arrival);
        self.settle();
    }

    /// Waits until the work that holds play is done, so that its effect comes in a frame that a test can name.
    pub(super) fn finish_tasks(&mut self) {
        let world = self.world();
        for mut task in world
            .query::<&mut BackgroundTask>()
            .iter_mut(world)
            .filter(|it| it.is_blocking())
        {
            task.wait(Duration::MAX);
        }
    }

    pub(super) fn left_ms(&self) -> Option<u64> {
        self.get::<Countdown>().left_ms(self.round())
    }

    pub(super) fn phase(&self) -> Option<Phase> {
        self.app
            .world()
            .get_resource::<State<Phase>>()
            .map(|it| **it)
    }

    pub(super) fn menu(&self) -> &'static str {
        self.get::<Menus>().top().map_or("none", |menu| menu.name())
    }

    pub(super) fn played_ms(&self) -> u64 {
        self.get::<Countdown>().played_ms()
    }

    pub(super) fn selected(&self) -> Option<Cell> {
        let tile = self.its::<Selection>().0?;
        Some(self.app.world().get::<tiles::Cell>(tile).unwrap().0)
    }

    pub(super) fn count<C: Component>(&mut self) -> usize {
        let world = self.world();
        world.query::<&C>().iter(world).count()
    }

    pub(super) fn texts(&mut self) -> Vec<String> {
        let world = self.world();
        let mut texts = world.query::<&Text>();
        texts.iter(world).map(|text| text.0.clone()).collect()
    }

    pub(super) fn shows(&mut self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    /// Lets time pass in as few frames as a ticking clock allows, and then lets the game settle.
    pub(super) fn pass(&mut self, seconds: f32) {
        let mut left = Duration::from_secs_f32(seconds);
        while left > LONGEST_GAP && self.get::<Countdown>().pulse == Pulse::Ticking {
            self.frame_after(LONGEST_GAP);
            left -= LONGEST_GAP;
        }
        self.frame_after(left);
        self.settle();
    }

    pub(super) fn settle(&mut self) {
        for _ in 0..3 {
            self.frame_after(Duration::ZERO);
        }
        if self.phase() == Some(Phase::Dealing) {
            self.wait_until(|world| **world.resource::<State<Phase>>() != Phase::Dealing);
        }
    }

    pub(super) fn tap(&mut self, row: i32, column: i32) {
        self.click(Cell::new(row, column));
        self.frame();
    }

    /// Clicks a pair, and waits for the tiles to land.
    pub(super) fn join(&mut self, pair: Move) {
        self.click(pair.from);
        self.click(pair.to);
        self.frame();
        self.frame_after(Duration::from_millis(800));
    }

    pub(super) fn solution(&self) -> Vec<Move> {
        let round = self.round();
        round.level().deal(round.seed()).unwrap().solution
    }

    /// Wins a board that is as it was dealt, and waits for the result, or for what follows a lesson.
    pub(super) fn win(&mut self) {
        self.win_by(self.solution());
    }

    /// Likewise on a level that counts moves, in no more than these.
    pub(super) fn win_within(&mut self, moves: u32) {
        self.win_by(self.solution_within(moves));
    }

    pub(super) fn solution_within(&self, moves: u32) -> Vec<Move> {
        let mut draft = self.round().level().draft();
        draft.moves = Some(moves);
        draft.build().unwrap().deal(0).unwrap().solution
    }

    fn win_by(&mut self, solution: Vec<Move>) {
        for pair in solution {
            self.join(pair);
        }
        assert_eq!(self.phase(), Some(Phase::Won));
        let is_lesson = *self.round().mode() == Mode::Tutorial;
        self.pass(3.5);
        if is_lesson {
            return;
        }
        if self.menu() == "occasion" {
            self.press(&["continue"]);
        }
        self.pass(2.0);
        assert_eq!(self.menu(), "result");
    }

    pub(super) fn key(&mut self, name: &str) {
        self.type_key(name);
        self.settle();
    }

    pub(super) fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let (window, force) = (self.window(), None);
        let input = TouchInput {
            phase,
            position,
            window,
            force,
            id,
        };
        self.world().write_message(input);
        self.send(input);
    }

    /// The control of this name that was made last, which is the one in front.
    pub(super) fn control(&mut self, name: &str) -> Option<Entity> {
        let world = self.world();
        let mut named = world.query::<(Entity, &Name, &bevy::ui::ComputedStackIndex)>();
        let found = named.iter(world).filter(|it| it.1.as_str() == name);
        found.max_by_key(|it| it.2.0).map(|it| it.0)
    }

    pub(super) fn centre_of(&self, control: Entity) -> Vec2 {
        let world = self.app.world();
        let density = world.resource::<Viewport>().density;
        world.get::<UiGlobalTransform>(control).unwrap().translation / density
    }

    /// Scrolls to each named button in turn and clicks it.
    pub(super) fn press(&mut self, names: &[&str]) {
        for name in names {
            if self.menu() == "boards" && self.control(name).is_none() {
                self.play_size(name);
                continue;
            }
            let entity = self.control(name);
            let entity = entity.unwrap_or_else(|| panic!("no {name} on {}", self.menu()));
            self.world().trigger(ScrollIntoView { entity });
            self.settle();
            // Its screen may have been built again meanwhile.
            let entity = self.control(name);
            let entity = entity.unwrap_or_else(|| panic!("{name} gave way to {}", self.menu()));
            self.click_at(self.centre_of(entity));
            self.settle();
        }
    }

    /// Steps through the sizes of free play to the preset of this stem, and plays it.
    fn play_size(&mut self, stem: &str) {
        for step in ["smaller", "larger"].into_iter().flat_map(|it| [it; 12]) {
            self.press(&[step]);
            if self.get::<ActiveSettings>().free_board.as_deref() == Some(stem) {
                return self.press(&["play-size"]);
            }
        }
        panic!("no {stem} among the boards");
    }

    /// As somebody who has been through the tutorial.
    pub(super) fn taught(mut self) -> Self {
        self.world().resource_mut::<ActiveSettings>().tutorial_done = true;
        self.settle();
        self
    }

    /// Starts the board of a day from the title: today's by `play`, or any by its date.
    pub(super) fn open_daily(&mut self, route: &[&str]) {
        self.go_to(&[&["daily"], route].concat());
        self.learn_what_comes_first();
    }

    /// The buttons that can be seen and pressed, by name.
    pub(super) fn buttons(&mut self) -> Vec<String> {
        let world = self.world();
        let mut buttons =
            world.query_filtered::<(&Name, &ComputedNode, &InheritedVisibility), With<Look>>();
        let shown = buttons
            .iter(world)
            .filter(|(_, node, shown)| !node.is_empty() && shown.get());
        let mut names: Vec<String> = shown.map(|it| it.0.to_string()).collect();
        names.sort();
        names
    }

    /// Whether nothing on screen has to be scrolled to.
    pub(super) fn needs_no_scrolling(&mut self) -> bool {
        let world = self.world();
        let mut lists = world.query_filtered::<&ComputedNode, With<ScrollArea>>();
        lists
            .iter(world)
            .all(|it| it.content_size.y <= it.size.y + 1.0)
    }

    /// Gets through the lessons and the rules that come before a level, and says how many there were.
    pub(super) fn learn_what_comes_first(&mut self) -> usize {
        let mut count = 0;
        loop {
            match self.on_board::<Play>().map(|it| it.mode().clone()) {
                _ if self.menu() == "rule" => self.press(&["got-it"]),
                Some(Mode::Tutorial) => self.win(),
                _ => return count,
            }
            count += 1;
        }
    }

    /// To a size in logical pixels.
    pub(super) fn resize(&mut self, width: f32, height: f32, density: f32) {
        let window = self.window();
        let resolution = &mut self.world().get_mut::<Window>(window).unwrap().resolution;
        resolution.set_scale_factor(density);
        resolution.set(width, height);
        self.world().write_message(WindowResized {
            window,
            width,
            height,
        });
        self.settle();
    }

    pub(super) fn assert_tiles_are_the_board(&mut self) {
        let world = self.world();
        let mut tiles = world.query::<(&tiles::Cell, &tiles::Symbol)>();
        let mut shown: Vec<(Cell, Symbol)> = tiles.iter(world).map(|(a, b)| (a.0, b.0)).collect();
        shown.sort();
        // The tiles that are left at a win have gone off.
        if self.round().is_won() {
            return assert_eq!(shown, []);
        }
        assert_eq!(shown, self.round().board().tiles().collect::<Vec<_>>());
        let world = self.world();
        let mut covers = world.query::<(&tiles::Cell, &Covered)>();
        let mut shown: Vec<_> = covers
            .iter(world)
            .map(|(cell, cover)| (cell.0, cover.0))
            .collect();
        shown.sort();
        // A carp is still drawn on its way to the edge.
        assert_eq!(self.count::<CoverSprite>(), self.count::<Covered>());
        assert_eq!(shown, self.round().board().covers().collect::<Vec<_>>());
    }
}

pub fn dropped(name: &str, text: &str) -> Arrival {
    Arrival::File(ReceivedFile {
        name: name.into(),
        bytes: text.as_bytes().into(),
        path: None,
    })
}

pub fn pair(cells: [i32; 4]) -> Move {
    Move {
        from: Cell::new(cells[0], cells[1]),
        to: Cell::new(cells[2], cells[3]),
    }
}
