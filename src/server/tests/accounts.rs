//! Buckets and the ledger of addresses, at made-up times.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::server::ledger::{Address, Ledger, SPARE_PER_ADDRESS};
use crate::server::limits::Limits;
use crate::server::rate::{Bucket, Rate};

const SECOND: Duration = Duration::from_secs(1);

fn address(text: &str) -> Address {
    text.parse::<IpAddr>().unwrap().into()
}

#[test]
fn a_bucket_gives_its_burst_and_then_its_rate() {
    let start = Instant::now();
    let mut bucket = Bucket::full(Rate::new(5, 10 * SECOND), start);
    let mut taken_at = |now| (0..100).filter(|_| bucket.take(1, now)).count();
    let taken = [0, 1, 4, 1_000].map(|seconds| taken_at(start + seconds * SECOND));
    assert_eq!(taken, [5, 0, 2, 5]);
}

#[test]
fn an_overdrawn_bucket_tells_how_long_it_is_in_debt() {
    let now = Instant::now();
    let mut bucket = Bucket::full(Rate::new(5, 10 * SECOND), now);
    assert_eq!(bucket.overdraw(5, now), Duration::ZERO);
    assert_eq!(bucket.overdraw(3, now), 6 * SECOND);
}

#[test]
fn one_subscriber_has_one_address() {
    assert_eq!(address("2001:db8:0:1::1"), address("2001:db8:0:1:ffff::2"));
    assert_ne!(address("2001:db8:0:1::1"), address("2001:db8:0:2::1"));
    assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
    assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
}

#[test]
fn a_few_connections_past_the_limit_get_an_answer_and_the_rest_none() {
    let (now, limits) = (Instant::now(), Limits::default());
    let ledger = Arc::new(Ledger::new(limits, now));
    let admit = |text| ledger.admit(Some(address(text)), now);
    let tickets: Vec<_> = (0..1_000).filter_map(|_| admit("192.0.2.1")).collect();
    let past_limit = tickets.iter().filter(|it| it.is_past_limit).count();
    assert_eq!(past_limit, SPARE_PER_ADDRESS);
    assert_eq!(tickets.len() - past_limit, limits.connections_per_address);
    assert!(!admit("192.0.2.2").unwrap().is_past_limit);
    drop(tickets);
    assert!(!admit("192.0.2.1").unwrap().is_past_limit);

    let through_proxy: Vec<_> = (0..20_000)
        .filter_map(|_| ledger.admit(None, now))
        .collect();
    let within_limit = through_proxy.iter().filter(|it| !it.is_past_limit).count();
    assert_eq!(within_limit, limits.connections);
    assert!(through_proxy.len() < limits.connections + 200);
}

#[test]
fn wrong_codes_are_forgiven_in_time() {
    let now = Instant::now();
    let (ledger, guesser) = (Ledger::new(Limits::default(), now), address("192.0.2.1"));
    assert!((0..100).all(|_| ledger.may_try_code(guesser, true, now)));
    let tries = (0..100).filter(|_| ledger.may_try_code(guesser, false, now));
    assert_eq!(tries.count(), 10);
    assert!(!ledger.may_try_code(guesser, true, now + 5 * SECOND));
    assert!(ledger.may_try_code(guesser, true, now + 6 * SECOND));
}

#[test]
fn the_ledger_forgets_all_but_the_addresses_that_still_owe_something() {
    let now = Instant::now();
    let ledger = Arc::new(Ledger::new(Limits::default(), now));
    for number in 0..1_000 {
        let address = IpAddr::from(Ipv4Addr::from_bits(number)).into();
        assert!(
            ledger
                .admit(Some(address), now)
                .unwrap()
                .begin_visit(address, now)
        );
    }
    let _connected = ledger.admit(Some(address("192.0.2.1")), now);
    for _ in 0..10 {
        ledger.may_try_code(address("192.0.2.2"), false, now);
    }
    ledger.admit(None, now + 45 * SECOND);
    assert_eq!(ledger.addresses(), 2);
    ledger.admit(None, now + 90 * SECOND);
    assert_eq!(ledger.addresses(), 1);
}
