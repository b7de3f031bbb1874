//! Neither end's reader panics, whatever it is sent.

use super::*;
use crate::race::live::{Member, RoomView};
use crate::race::tests::fuzzing::{mutant, settings};
use crate::round::tests::level;

#[test]
fn fuzz_what_a_server_reads() {
    let (mut choices, cases) = settings(20_000);
    let corpus = wire::to_server();
    let mut accepted = 0;
    for _ in 0..cases {
        let text = mutant(corpus[choices.below(corpus.len())].1, &mut choices);
        if let Ok(message) = ToServer::read(&text) {
            assert_eq!(ToServer::read(&message.write()).unwrap(), message, "{text}");
            accepted += 1;
        }
    }
    assert!(0 < accepted && accepted < cases);
}

/// All that a player hears who comes back in the middle of a race, to its end.
fn visit() -> Vec<String> {
    let level = level(r#"gravity: Down, layout: ["??????", "?~??*?", "??????", "??????"]"#);
    let mut arena = Arena::new(level, 3, &[0, 0], &[Rival::Dragon]);
    let mut heard = Vec::new();
    for second in 0..14 {
        arena.pass(1_000);
        for line in &mut arena.lines {
            line.player.make_match(arena.now_ms);
            line.player.use_prop(arena.now_ms);
        }
        if second == 3 {
            heard.extend(arena.greeting(1));
        }
    }
    let ToGuest::Start(start) = heard[1].clone() else {
        panic!("{heard:?}");
    };
    let member = |(id, entrant)| Member {
        id,
        entrant,
        is_ready: false,
        is_away: false,
        wins: 0,
    };
    heard.push(ToGuest::Level(start.level));
    heard.push(ToGuest::Room(RoomView {
        members: start.seats.into_iter().map(member).collect(),
        ..RoomView::default()
    }));
    for turns in arena.hosted.turns()[start.turns.len()..].chunks(8) {
        let (clock_ms, turns) = (turns[0].at_ms as i64, turns.to_vec());
        heard.push(ToGuest::Turns { clock_ms, turns });
    }
    heard.extend(arena.greeting(1));
    let standings = arena.hosted.standings();
    heard.push(ToGuest::Over { standings });
    heard.iter().map(ToGuest::write).collect()
}

#[test]
fn fuzz_what_a_guest_hears() {
    let (mut choices, cases) = settings(1_000);
    let visit = visit();
    let mut survived = 0;
    for _ in 0..cases {
        let mut texts = visit.clone();
        let at = choices.below(texts.len());
        match choices.below(10) {
            0 => texts.swap(at, choices.below(visit.len())),
            _ => texts[at] = mutant(&texts[at], &mut choices),
        }
        let mut player = Player::new(None, None, 1);
        for text in &texts {
            if player.farewell.is_none() {
                player.hear(0, text);
            }
        }
        // The game looks up seats and portraits by what it has been told.
        if let Some((race, standings)) = player.race.as_ref().zip(player.standings.as_mut()) {
            standings.sort();
            assert_eq!(
                *standings,
                Vec::from_iter(0..race.seats().len()),
                "{}",
                texts[at]
            );
        }
        for member in &player.guest.room.members {
            if let Entrant::Person(person) = &member.entrant {
                assert!(usize::from(person.look) < RoomView::SEATS, "{}", texts[at]);
            }
        }
        player.make_match(1);
        survived += u64::from(player.farewell.is_none());
    }
    assert!(0 < survived && survived < cases);
}
