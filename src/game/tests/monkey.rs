//! Random input of every kind. `MONKEY_STEPS` and `MONKEY_SEED` make the run longer or another.

use std::{collections::BTreeSet, time::Duration};

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    input_focus::tab_navigation::TabIndex,
    prelude::*,
    text::FontAtlasSet,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    driver::{Game, dropped},
    packs::{SAMPLE, received},
    screens::ROUTES,
};
use crate::{
    game::{
        board::{layout::Layout, picking::Control, pose::Pose},
        ground::{
            arrival::Arrival,
            background_task::{BackgroundTask, Patience},
            viewport::Viewport,
        },
        play::{on_board::Play, phase::Phase, watching::Playback},
        screens::editor::state::Editor,
        services::input::queue::InputQueue,
    },
    level::{Level, code},
};

const KEYS: [&str; 21] = [
    "esc", "enter", "enter", "tab", "up", "down", "left", "right", "h", "l", "s", "p", "r", "n",
    "1", "=", "ctrl+z", "ctrl+y", "ctrl+s", "f1", "f11",
];

/// For what the shipped levels seldom or never do: a trap, a hurry, tiny tiles, two that are refused,
/// every cover at once, and each sort of goal.
const DROPPED: [&str; 13] = [
    r#"(kinds: 5, seconds: 40, props: true, layout: ["????????", "??$??$??", "???$????", "????????"])"#,
    r#"(kinds: 6, gravity: Down, seed: 3, moves: 7, layout: ["?&??&?", "??????", "??????", "??????"])"#,
    r#"(kinds: 5, gravity: Left, reshuffle: Scatter, layout: ["!?**?&", "?%@@%?", "?$~~?!", "????.?"])"#,
    r#"(kinds: 2, gravity: Down, layout: ["&??", "%??", "%??"])"#,
    "(rows: 6, columns: 8, kinds: 3, props: true)",
    r#"(around_edge: false, layout: ["AA#CC", "AB###", "BA#DD"])"#,
    r#"(seconds: 9, bonus_seconds: 1, gravity: Outward, reshuffle: Scatter, layout: ["??#???", "?#????"])"#,
    "(rows: 24, columns: 40, gravity: ShearRows, hints: 1)",
    r#"(around_edge: false, layout: ["AB", "BA"])"#,
    "(rows: 3)",
    r#"(kinds: 4, layout: ["!?**??", "?%@@%?", "??~~?!"])"#,
    r#"(kinds: 5, gravity: Inward, reshuffle: Scatter, layout: ["??~~????", "?*%??%*?", "!?@??@?!", "????~~??"])"#,
    r#"(kinds: 3, gravity: Down, around_edge: false, layout: ["??????", "?%**%?", "~~??~~"])"#,
];

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

fn arrival(random: &mut Xoshiro256PlusPlus) -> Arrival {
    let text = DROPPED.choose(random).unwrap();
    match (
        random.random_range(0..12),
        Level::parse("dropped.ron", text.as_bytes()),
    ) {
        (0..2, _) => Arrival::Hidden,
        (2, _) => Arrival::Back,
        (3, _) => Arrival::ProfileChanged,
        (4..6, _) => Arrival::LevelsChanged,
        (6, Ok(level)) => Arrival::Pasted(code::encode(&level, random.random())),
        (7, _) => received("gift.zip", SAMPLE),
        (8, _) => Arrival::Pasted("0110\n1111".into()),
        _ => dropped("dropped.ron", text),
    }
}

fn frame(game: &mut Game, after_ms: u64) {
    game.finish_tasks();
    game.frame_after(Duration::from_millis(after_ms));
}

fn act(game: &mut Game, random: &mut Xoshiro256PlusPlus, fingers: &mut BTreeSet<u64>) {
    let anywhere = game.get::<Viewport>().size * Vec2::new(random.random(), random.random());
    let moves = match game.on_board::<Play>() {
        Some(round) if game.menu() == "none" => round.board().moves(round.level().rules()),
        _ => Vec::new(),
    };
    match (random.random_range(0..100), moves.choose(random)) {
        (0..60, Some(pair)) => {
            game.click(pair.from);
            game.click(pair.to);
        }
        (0..45, None) => {
            let world = game.world();
            let mut controls = world.query_filtered::<(Entity, Option<&Name>), With<TabIndex>>();
            // The clipboard belongs to whoever runs the tests.
            let is_safe = |name: &Name| !name.contains("copy") && !name.contains("paste");
            let controls = controls.iter(world).filter(|it| it.1.is_none_or(is_safe));
            if let Some((control, _)) = controls.collect::<Vec<_>>().choose(random).copied() {
                game.click_at(game.centre_of(control));
            }
        }
        (0..78, _) => game.type_key(KEYS.choose(random).unwrap()),
        (78..85, _) => game.click_at(anywhere),
        (85..88, _) => {
            let button = *[MouseButton::Left, MouseButton::Right]
                .choose(random)
                .unwrap();
            let state = *[ButtonState::Pressed, ButtonState::Released]
                .choose(random)
                .unwrap();
            game.mouse(anywhere, button, &[state]);
        }
        (88..96, _) => {
            use TouchPhase::{Canceled, Ended, Moved, Started};
            let finger = random.random_range(0..3);
            let phase = match fingers.insert(finger) {
                true => Started,
                false => *[Moved, Moved, Ended, Ended, Canceled]
                    .choose(random)
                    .unwrap(),
            };
            if matches!(phase, Ended | Canceled) {
                fingers.remove(&finger);
            }
            game.touch(finger, phase, anywhere);
        }
        (96, _) => {
            let [width, height] = [2000, 1400].map(|most| random.random_range(1..most) as f32);
            game.resize(width, height, *[1.0, 1.25, 2.0].choose(random).unwrap());
        }
        (97 | 98, _) => drop(game.world().write_message(arrival(random))),

        _ if random.random() => frame(game, random.random_range(1000..200_000)),
        _ => game.pass(random.random_range(1.0..200.0)),
    }
}

fn check(game: &mut Game) {
    if game.app.world().contains_resource::<Playback>() {
        assert!(game.count::<Layout>() <= 2, "boards pile up");
    } else if game.on_board::<Play>().is_some() {
        assert_eq!(game.count::<Layout>(), 1, "boards pile up");
        game.assert_tiles_are_the_board();
        game.selected();
        let is_running = game.phase() == Some(Phase::Running);
        assert_eq!(*game.its::<Control>() == Control::Picks, is_running);
        if is_running {
            assert_eq!(game.menu(), "none", "the clock runs behind a menu");
            assert!(!game.round().is_stuck(), "the clock runs with no move left");
        }
    } else {
        assert_ne!(game.menu(), "none", "an empty screen");
        assert!(game.app.world().contains_resource::<Editor>() || game.count::<Pose>() == 0);
    }
}

/// Those that the game has painted and still holds on the title. Of each file there is at most one,
/// and the fonts' atlases have a limit of their own.
fn painted_images(game: &mut Game) -> usize {
    (0..4).for_each(|_| frame(game, 2000));
    let (server, atlases) = (game.get::<AssetServer>(), game.get::<FontAtlasSet>());
    let images = game.get::<Assets<Image>>().ids();
    let without_file = images.filter(|&id| server.get_path(id).is_none()).count();
    without_file - atlases.values().map(Vec::len).sum::<usize>()
}

fn take_step(game: &mut Game, random: &mut Xoshiro256PlusPlus, fingers: &mut BTreeSet<u64>) {
    act(game, random, fingers);
    // Now and then two acts share a frame, but never so often that input falls behind.
    if random.random_bool(0.85) || !game.get::<InputQueue>().is_empty() {
        frame(game, random.random_range(0..400));
    }
    check(game);
}

fn calm_down(game: &mut Game) {
    game.world().insert_resource(Patience(Duration::MAX));
    while game.is_waiting() || !game.get::<InputQueue>().is_empty() {
        frame(game, 0);
    }
    game.resize(1280.0, 720.0, 1.0);
    // A dropped pack opens its screen once its pictures are small, which must not be in mid-route.
    game.go_to(&[]);
    while game.count::<BackgroundTask>() > 0 {
        frame(game, 0);
    }
}

#[test]
fn the_tiles_stay_the_board_and_nothing_panics() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(setting("MONKEY_SEED", 1));
    let mut game = Game::on_title().taught();
    let (mut seen, mut fingers) = (BTreeSet::new(), BTreeSet::new());
    let baseline = painted_images(&mut game);
    for step in 0..setting("MONKEY_STEPS", 7200) {
        // Left alone, it would rarely find the deeper screens.
        if step % 300 == 0 {
            calm_down(&mut game);
            // The latest sheet of a player's own pictures is kept for the next board.
            let images = painted_images(&mut game);
            assert!(images <= baseline + 1, "{images} images, from {baseline}");
            game.go_afresh_to(ROUTES[(step / 300) as usize % ROUTES.len()].1);
            // Every other stretch, as on a machine too slow to deal within a frame.
            if random.random() {
                game.world().insert_resource(Patience(Duration::ZERO));
            }
        }
        if step % 50_000 == 0 {
            println!("step {step}");
        }
        let before = game.menu();
        take_step(&mut game, &mut random, &mut fingers);
        seen.extend(Some(game.menu()).filter(|it| *it != before));
    }
    // Only what it has opened by itself counts, which shows that its presses still arrive.
    let found = ROUTES
        .iter()
        .filter(|(menu, _)| seen.contains(menu))
        .count();
    println!("menus opened, {found} of {} routes: {seen:?}", ROUTES.len());
    assert!(3 * found >= 2 * ROUTES.len() && seen.contains("result"));
}

#[cfg(feature = "server")]
#[test]
#[ignore = "real sockets keep their own time, so a seed does not repeat a run"]
fn in_a_room_the_server_never_has_to_refuse_the_game() {
    use crate::{
        game::play::room::{LeaveRoom, LeftRoom, Room},
        race::live::Farewell,
        server::testing::{Bot, Limits, TestServer},
    };
    let mut limits = Limits::default().per_address_times(1000);
    (limits.count_ms, limits.messages) = (50, limits.messages.times(1000));
    let server = TestServer::with(limits);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(setting("MONKEY_SEED", 1));
    let mut game = Game::on_title();
    game.world().add_observer(|left: On<LeftRoom>| {
        assert_ne!(left.why, Some(Farewell::Misunderstood));
    });
    let (mut seen, mut fingers) = (BTreeSet::new(), BTreeSet::new());
    for stretch in 0..setting("MONKEY_STEPS", 6000) / 300 {
        calm_down(&mut game);
        game.trigger(LeaveRoom);
        game.go_afresh_to(&["race", "race-friends"]);
        game.arrive(Arrival::Pasted(server.address().to_string()));
        let code = |world: &World| {
            let room = world.try_query::<&Room>()?.single(world).ok()?;
            room.ticket.code.clone()
        };
        game.wait_until(|world| code(world).is_some());
        let friend = Bot::join(server.address(), &code(game.world()).unwrap(), "Mei");
        friend.play(Duration::from_millis(stretch % 8 * 5));
        for _ in 0..300 {
            if friend.look(|it| it.guest.you().is_some_and(|it| !it.is_ready)) {
                friend.ready();
            }
            take_step(&mut game, &mut random, &mut fingers);
            seen.insert(game.menu());
        }
    }
    println!("menus seen: {seen:?}");
    assert!(seen.is_superset(&["room", "add-rival", "none", "result"].into()));
}
