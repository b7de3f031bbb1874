//! Codes, addresses and invitations, as people type and paste them.

use std::collections::HashSet;

use crate::race::live::{BadInvitation, Invitation, RoomCode, Secret, ServerAddress};
use crate::round::derive_seed;

fn code() -> RoomCode {
    RoomCode::read("BCDFGH").unwrap()
}

#[test]
fn a_code_is_read_in_any_case_and_spacing() {
    assert_eq!(RoomCode::read(" bcd-fG h\n"), Some(code()));
    for wrong in ["", "BCDFG", "BCDFGHJ", "BCDFGA", "BCDFG1", "连连", "../BCD"] {
        assert_eq!(RoomCode::read(wrong), None, "{wrong}");
    }
}

#[test]
fn drawn_codes_start_with_the_initials_and_use_every_letter() {
    let codes = (0..500).map(|it| RoomCode::draw("XZ", derive_seed(1, it)).to_string());
    let codes: Vec<_> = codes.collect();
    assert!(codes.iter().all(|it| RoomCode::read(it).is_some()));
    let letters_at = |at: usize| HashSet::<u8>::from_iter(codes.iter().map(|it| it.as_bytes()[at]));
    assert_eq!(letters_at(0), HashSet::from(*b"XZ"));
    assert!((1..RoomCode::LENGTH).all(|at| letters_at(at).len() == RoomCode::LETTERS.len()));
}

#[test]
fn a_secret_does_not_show_in_a_log() {
    assert!(!format!("{:?}", Secret::new([0xab; 16])).contains("abab"));
}

#[test]
fn an_address_gives_its_socket() {
    let addresses = [
        ("192.168.1.5:8080", "ws://192.168.1.5:8080/rooms"),
        ("example.com", "wss://example.com/rooms"),
        (
            " HTTP://example.com/index.html?x#y",
            "ws://example.com/rooms",
        ),
        ("wss://example.com/a/b/", "wss://example.com/a/b/rooms"),
        ("ws://[::1]:80", "ws://[::1]:80/rooms"),
    ];
    for (text, socket) in addresses {
        let address = ServerAddress::read(text).unwrap();
        assert_eq!(address.socket_url(None), socket);
        assert_eq!(
            address.socket_url(Some(&code())),
            format!("{socket}/BCDFGH")
        );
        assert_eq!(ServerAddress::read(&address.to_string()), Some(address));
    }
    let long = format!("example.com/{}", "a".repeat(300));
    let wrong = [
        "",
        "word",
        "./",
        "http://",
        "ftp://a.b",
        "a@b.c",
        "a.b/c d",
        &long,
    ];
    for text in wrong {
        assert_eq!(ServerAddress::read(text), None, "{text}");
    }
}

#[test]
fn a_link_is_found_within_a_message_and_leads_back_to_its_room() {
    let server = ServerAddress::read("https://example.com/race").unwrap();
    let whole = Ok(Invitation {
        server: Some(server.clone()),
        code: Some(code()),
    });
    let own_page = server.link(&code(), Some("https://example.com/race/index.html"));
    assert_eq!(own_page, "https://example.com/race/?room=BCDFGH");
    let hosted_apart = server.link(&code(), Some("https://example.org/game/"));
    let escaped = "https://example.org/?room=bcdfgh&server=https%3A%2F%2Fexample.com%2Frace";
    for link in [&own_page, &hosted_apart, escaped] {
        for text in [
            link.to_owned(),
            format!("来玩{link}吧"),
            format!("Join (<{link}>)."),
            format!("{link}!"),
        ] {
            assert_eq!(Invitation::read(&text), whole, "{text}");
        }
    }
}

#[test]
fn a_code_or_an_address_alone_is_half_an_invitation() {
    let halves = |text| Invitation::read(text).map(|it| (it.server.is_some(), it.code.is_some()));
    assert_eq!(halves("bcd fgh"), Ok((false, true)));
    assert_eq!(halves("example.com"), Ok((true, false)));
    assert_eq!(halves("hello there"), Err(BadInvitation::SomethingElse));
    assert_eq!(Invitation::in_link("BCDFGH"), None);
    assert_eq!(
        Invitation::in_link("https://example.com/?play=BCDFGH"),
        None
    );
}

#[test]
fn no_damage_to_a_link_after_its_address_makes_a_new_room() {
    let (address, query) = ("https://example.com/", "?room=BCDFGH");
    for at in 0..query.len() {
        let (before, after) = (&query[..at], &query[at + 1..]);
        let without_a_letter = format!("{address}{before}{after}");
        assert!(Invitation::read(&without_a_letter).is_err(), "{at}");
        let cut_off = format!("{address}?{}", &query[1..at.max(1)]);
        assert!(Invitation::read(&cut_off).is_err(), "{cut_off}");
    }
    for (query, cause) in [
        ("?room=BCDFG", BadInvitation::DamagedLink),
        ("?room=BCDFGH&server=htps://a.b", BadInvitation::DamagedLink),
        ("?play=0ABC", BadInvitation::SomethingElse),
    ] {
        assert_eq!(Invitation::read(&format!("{address}{query}")), Err(cause));
    }
}
