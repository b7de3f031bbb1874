//! Nothing piles up from round to round.

use bevy::prelude::*;
use bevy_kira_audio::AudioInstance;

use super::driver::Game;

/// Entities, painted images and playing sounds, once the last round has faded. Images from files are
/// left out: there is at most one of each, and they come and go in real time.
fn census(game: &mut Game) -> (usize, usize, usize) {
    let server = game.get::<AssetServer>().clone();
    // A backdrop stays until the next one has arrived.
    game.wait_until(|world| {
        let mut sprites = world.try_query::<&Sprite>().unwrap();
        (sprites.iter(world)).all(|it| !server.load_state(&it.image).is_loading())
    });
    game.pass(10.0);
    (0..10).for_each(|_| game.frame());
    let world = game.world();
    let sounds = world
        .get_resource::<Assets<AudioInstance>>()
        .map_or(0, Assets::len);
    let images = (world.resource::<Assets<Image>>().ids())
        .filter(|&id| server.get_path(id).is_none())
        .count();
    (world.query::<Entity>().iter(world).count(), images, sounds)
}

fn play(game: &mut Game, rounds: usize) {
    for _ in 0..rounds {
        game.press(&["free-play", "digits", "hint"]);
        game.win();
        game.press(&["leave"]);
    }
}

#[test]
fn entities_and_assets_do_not_pile_up() {
    let mut game = Game::on_title();
    play(&mut game, 3);
    let early = census(&mut game);
    play(&mut game, 15);
    assert_eq!(census(&mut game), early);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes a minute, measures the whole process, and plays through the audio device if there is one"]
fn five_hundred_rounds_end_where_ten_did() {
    let mut game = Game::new(crate::profile::Memory::default(), |app| {
        app.add_plugins(bevy_kira_audio::AudioPlugin);
    });
    let [early, late] = [10, 490].map(|rounds| {
        play(&mut game, rounds);
        // Sounds end in real time.
        std::thread::sleep(std::time::Duration::from_secs(5));
        let census = census(&mut game);
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let resident = status
            .split("VmRSS:")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next();
        (census, resident.unwrap().parse::<u64>().unwrap())
    });
    println!("(entities, images, sounds), resident kB: {early:?} after 10, {late:?} after 500");
    assert_eq!(late.0, early.0);
    assert!(late.1 < early.1 + early.1 / 20);
}
