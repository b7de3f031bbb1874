//! A room among clients that do anything. `FUZZ_CASES` and `FUZZ_SEED` make a longer run.

use super::stage::Stage;
use crate::race::live::{Emote, Entrant, MemberId, ToServer};
use crate::race::tests::fuzzing::{mutant, settings};
use crate::round::tests::Choices;
use crate::round::{Nickname, Rival};

const EVENTS_PER_ROOM: u64 = 500;

fn any_message(stage: &mut Stage, client: usize, choices: &mut Choices) -> ToServer {
    let player = &mut stage.players[client];
    let level = r#"(gravity: Down, kinds: 5, layout: ["??~?", "?*??", "????", "??%#"])"#;
    match choices.below(60) {
        0 => ToServer::Leave,
        1 => ToServer::Level(level.to_owned()),
        2 => ToServer::Props(choices.below(4) > 0),
        3 => ToServer::AddRival(Rival::LADDER[choices.below(8)]),
        4 => ToServer::Remove(MemberId(choices.below(20) as u32)),
        5 => ToServer::Emote(Emote::ALL[choices.below(6)]),
        6 => ToServer::Rename(Nickname::new("name")),
        _ => {
            (0..3).for_each(|_| player.make_match(stage.now_ms));
            player.use_prop(stage.now_ms);
            player.unsent_steps().unwrap_or(ToServer::Ready(true))
        }
    }
}

/// The stage itself checks that every client can follow all that it hears.
fn assert_all_see_one_sound_room(stage: &Stage, present: &[usize]) {
    for &client in present {
        let (view, player) = (stage.view(client), &stage.players[client]);
        assert_eq!(view, stage.view(present[0]));
        let host = view.member(view.host.unwrap()).unwrap();
        assert!(matches!(host.entrant, Entrant::Person(_)));
        assert!(!player.guest.you().unwrap().is_away);
        if let Some((race, standings)) = player.race.as_ref().zip(player.standings.as_ref()) {
            assert_eq!(race.server_standings(), *standings);
        }
    }
}

#[test]
fn fuzz() {
    let (mut choices, cases) = settings(10_000);
    let (mut results_heard, mut mutants) = (0, 0);
    for _ in 0..cases.div_ceil(EVENTS_PER_ROOM) {
        let (mut stage, mut present) = (Stage::with_people(2), vec![0, 1]);
        for _ in 0..EVENTS_PER_ROOM {
            let client = present.get(choices.below(present.len().max(1))).copied();
            match (choices.below(50), client) {
                (0, _) | (_, None) => present.push(stage.join()),
                (1, _) => present.push(stage.come_back(choices.below(stage.players.len()))),
                (2, Some(client)) => {
                    stage.lose(client);
                    present.retain(|&it| it != client);
                }
                (3, _) => stage.pass(choices.below(70_000) as u64),
                (4..14, _) => stage.pass(choices.below(3_000) as u64),
                (damage, Some(client)) => {
                    let mut text = any_message(&mut stage, client, &mut choices).write();
                    if damage < 18 {
                        text = mutant(&text, &mut choices);
                    }
                    if let Ok(message) = ToServer::read(&text) {
                        mutants += u64::from(damage < 18);
                        present.retain(|&it| it != client || message != ToServer::Leave);
                        stage.say(client, message);
                    }
                }
            }
            present.retain(|&it| stage.farewell(it).is_none());
            assert_all_see_one_sound_room(&stage, &present);
            if stage.room.is_closed() {
                break;
            }
        }
        results_heard += stage
            .players
            .iter()
            .filter(|it| it.standings.is_some())
            .count();
    }
    assert!(results_heard > 0 && mutants > 0);
}
