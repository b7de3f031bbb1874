//! The rank, and the replays of best runs.

use super::*;
use crate::profile::records::boards::MOST_REPLAY_BYTES;
use crate::race::Race;
use crate::race::live::{Secret, ServerAddress};
use crate::round::{Lineup, Replay, Rival};

fn race(profile: &mut Profile, fields: &str, rivals: Lineup, pace_ms: u64) -> Option<Rival> {
    let round = Round::start(Mode::race(rivals), level(fields), 1).unwrap();
    let id = look_at(profile, &round);
    let mut round = win(round, pace_ms);
    let race = Race::new(&mut round, 0).unwrap();
    let promotion = profile.note_race(&round, &race);
    profile.finish(id, &round, day(1));
    promotion
}

#[test]
fn beating_the_next_rival_raises_the_rank_by_one_for_good_and_enters_no_other_record() {
    let storage = Memory::default();
    let (mut profile, board) = (open(&storage), "rows: 6, columns: 8");
    let [tortoise, dragon] = [Rival::Tortoise, Rival::Dragon].map(|it| Lineup::up_to(it, 1, false));
    assert_eq!(race(&mut profile, SMALL, tortoise.clone(), 10), None);
    assert_eq!(race(&mut profile, board, dragon, 500), None);
    assert_eq!(race(&mut profile, board, tortoise.clone(), 6_900), None);
    for next in [Rival::Tortoise, Rival::Panda, Rival::Rabbit] {
        let five = Lineup::up_to(next, 5, false);
        assert_eq!(race(&mut profile, board, five, 500), Some(next));
    }
    assert_eq!(race(&mut profile, board, tortoise, 500), None);
    assert!(wins(&profile) == 0 && profile.rounds().is_empty());
    profile.clear_records();
    drop(profile);
    let mut other = open(&Memory::default());
    import_from(&mut other, &open(&storage));
    assert_eq!(other.records().next_rival(), Rival::Carp);
}

#[test]
fn each_server_has_one_key_in_all_windows_and_no_export_has_any() {
    let storage = Memory::default();
    let [here, there] = ["a.test", "b.test"].map(|it| ServerAddress::read(it).unwrap());
    let key = |byte| Secret::new([byte; 16]);
    let [mut first, mut second] = [(); 2].map(|()| open(&storage));
    assert_eq!(first.room_key(&here, || key(0xab)), key(0xab));
    drop(first);
    second.change_settings(|it| it.music = 1);
    assert_eq!(second.room_key(&here, || key(2)), key(0xab));
    assert_eq!(second.room_key(&there, || key(3)), key(3));
    second.change_settings(|it| *it = Default::default());
    assert!(!second.export().unwrap().contains("abababab"));
    drop(second);
    assert_eq!(open(&storage).room_key(&here, || key(4)), key(0xab));
}

#[test]
fn the_best_run_keeps_its_replay_and_the_oldest_give_way_past_the_limit() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    [2_000, 1_000, 3_000]
        .into_iter()
        .for_each(|pace| _ = play(&mut profile, fresh(SMALL, 4), pace));
    drop(profile);
    let mut boards = open(&storage).records().boards.clone();
    let best = boards.iter().next().unwrap().clone();
    assert_eq!(
        Replay::open(&level(SMALL), 4, best.replay.as_ref().unwrap())
            .unwrap()
            .duration_ms(),
        4_000
    );

    for seed in 100..130 {
        let replay = crate::round::Recording::from_bytes(1, &[0; 4096]);
        boards.add(crate::profile::Best {
            board: crate::profile::records::boards::BoardKey::new(&level(SMALL), seed),
            replay,
            ..best.clone()
        });
    }
    let kept: Vec<u64> = boards
        .iter()
        .filter(|it| it.replay.is_some())
        .map(|it| it.seed())
        .collect();
    assert_eq!(
        kept,
        (130 - MOST_REPLAY_BYTES as u64 / 4096..130).collect::<Vec<_>>()
    );
}
