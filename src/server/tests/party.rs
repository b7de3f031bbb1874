//! Which of the machine's addresses a party's link names.

use crate::race::live::RoomCode;
use crate::server::party::{invitation_at, likeliest_first};

#[test]
fn the_link_names_the_home_network_and_lists_the_other_private_ones() {
    let interfaces = [
        ("lo", "127.0.0.1", false),
        ("docker0", "172.17.0.1", false),
        ("tun0", "10.8.0.2", true),
        ("eth0", "10.9.0.5", false),
        ("eth1", "203.0.113.9", false),
        ("wlan0", "fe80::1", false),
        ("wlan0", "192.168.1.20", false),
    ];
    let interfaces = interfaces.map(|(name, ip, is_tunnel)| (name, ip.parse().unwrap(), is_tunnel));
    let hosts = likeliest_first(interfaces.into_iter());
    let text = invitation_at(&hosts, 8080, &RoomCode::read("BCDFGH").unwrap());
    let links: Vec<_> = text
        .split_whitespace()
        .filter(|it| it.starts_with("http"))
        .collect();
    let expected = ["192.168.1.20", "10.9.0.5", "10.8.0.2", "172.17.0.1"];
    assert_eq!(
        links,
        expected.map(|it| format!("http://{it}:8080/?room=BCDFGH"))
    );
}

#[test]
fn the_virtual_networks_of_windows_and_macos_come_after_the_real_one() {
    let virtual_ones = [
        ("vEthernet (WSL (Hyper-V firewall))", "192.168.0.1"),
        ("VMware Network Adapter VMnet8", "192.168.5.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("bridge100", "192.168.64.1"),
        ("vnic0", "10.0.0.2"),
        ("ZeroTier One [abc]", "192.168.0.7"),
    ];
    for real in [("Wi-Fi", "192.168.178.20"), ("en0", "10.0.1.8")] {
        let interfaces = virtual_ones.into_iter().chain([real]);
        let interfaces = interfaces.map(|(name, ip)| (name, ip.parse().unwrap(), false));
        assert_eq!(likeliest_first(interfaces)[0].to_string(), real.1);
    }
}

#[test]
fn without_a_network_it_says_so() {
    let text = invitation_at(&[], 8080, &RoomCode::read("BCDFGH").unwrap());
    assert!(text.contains("no local network") && text.contains("127.0.0.1:8080/?room=BCDFGH"));
}
