//! The messages as they are written. A change to any of these needs a new version.

use super::*;
use crate::race::live::{Emote, Farewell, MOST_MESSAGE_BYTES, Member, RoomView, Turn, VERSION};
use crate::round::tests::level;
use crate::round::{Prop, Request};

pub(super) fn to_server() -> Vec<(ToServer, &'static str)> {
    let hello = ToServer::Hello {
        version: VERSION,
        name: Nickname::new("a"),
        secret: Some(Secret::new([1; 16])),
        key: None,
    };
    let pair = Request::Match([0, 1, 2, 3].into());
    let play = ToServer::Play {
        race: 1,
        from: 4,
        steps: vec![
            pair,
            Request::Reshuffle,
            Request::Prop(Prop::Shield),
            Request::Mist,
        ],
    };
    vec![
        (
            hello,
            r#"{"hello":{"version":1,"name":"a","secret":"01010101010101010101010101010101"}}"#,
        ),
        (
            play,
            r#"{"play":{"race":1,"from":4,"steps":[{"match":[0,1,2,3]},"reshuffle",{"prop":"shield"},"mist"]}}"#,
        ),
        (ToServer::Rename(Nickname::new("b")), r#"{"rename":"b"}"#),
        (ToServer::Ready(true), r#"{"ready":true}"#),
        (ToServer::Emote(Emote::GoodLuck), r#"{"emote":"good_luck"}"#),
        (ToServer::Leave, r#""leave""#),
        (
            ToServer::Level("(rows: 2)".into()),
            r#"{"level":"(rows: 2)"}"#,
        ),
        (ToServer::Props(false), r#"{"props":false}"#),
        (ToServer::AddRival(Rival::Panda), r#"{"add_rival":"panda"}"#),
        (ToServer::Remove(MemberId(2)), r#"{"remove":2}"#),
    ]
}

#[test]
fn version_1_is_written_as_documented() {
    for (message, text) in to_server() {
        assert_eq!(message.write(), text);
    }
    let name = Nickname::new("a");
    let room = ToGuest::Room(RoomView {
        members: vec![Member {
            id: MemberId(1),
            entrant: Entrant::Person(Person { name, look: 0 }),
            is_ready: true,
            is_away: false,
            wins: 2,
        }],
        host: Some(MemberId(1)),
        props: true,
        is_racing: false,
        starts_in_ms: None,
    });
    let start = ToGuest::Start(RaceStart {
        race: 1,
        level: "()".into(),
        seed: u64::MAX,
        props: true,
        seats: vec![(MemberId(2), Entrant::Computer(Rival::Carp))],
        clock_ms: -3_000,
        turns: vec![Turn {
            seat: 0,
            at_ms: 9,
            step: Request::Mist,
        }],
    });
    let written = [room, start, ToGuest::Heartbeat].map(|it| it.write());
    let expected = [
        r#"{"room":{"members":[{"id":1,"entrant":{"person":{"name":"a","look":0}},"is_ready":true,"is_away":false,"wins":2}],"host":1,"props":true,"is_racing":false}}"#,
        r#"{"start":{"race":1,"level":"()","seed":18446744073709551615,"props":true,"seats":[[2,{"computer":"carp"}]],"clock_ms":-3000,"turns":[{"seat":0,"at_ms":9,"step":"mist"}]}}"#,
        r#""heartbeat""#,
    ];
    assert_eq!(written, expected);
}

#[test]
fn a_farewell_from_a_later_version_still_ends_the_visit() {
    let mut player = Player::new(None, None, 1);
    player.hear(0, r#"{"bye":{"why":"moved_elsewhere","detail":"","to":1}}"#);
    assert_eq!(player.farewell, Some(Farewell::Misunderstood));
}

#[test]
fn the_largest_level_fits_in_a_message() {
    let (layout, covers) = (vec!["AB".repeat(30); 60], vec!["~".repeat(60); 60]);
    let largest = level(&format!("layout: {layout:?}, covers: {covers:?}"));
    let message = ToServer::Level(largest.draft().to_ron());
    assert!(message.write().len() < MOST_MESSAGE_BYTES / 2);
}
