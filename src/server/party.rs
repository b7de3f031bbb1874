//! The invitation to a party's room, for a terminal.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::Interface;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::race::live::RoomCode;

/// From the 256-colour cube, which themes leave alone, so the code is dark on light in any terminal.
const BLACK_ON_WHITE: &str = "\x1b[38;5;16;48;5;231m";
const PLAIN: &str = "\x1b[0m";
/// How Linux, macOS and Windows begin the names of the interfaces of containers, virtual machines
/// and tunnels, which no phone can reach.
const VIRTUAL_PREFIXES: [&str; 20] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxcbr",
    "lxdbr",
    "podman",
    "tap",
    "tun",
    "utun",
    "vboxnet",
    "veth",
    "virbr",
    "virtualbox",
    "vmenet",
    "vmnet",
    "vmware",
    "vnic",
    "wg",
    "zerotier",
];

pub(super) fn invitation(bound: SocketAddr, code: &RoomCode) -> String {
    let hosts = match bound.ip().is_unspecified() {
        true => local_network_addresses(),
        false => vec![bound.ip()],
    };
    invitation_at(&hosts, bound.port(), code)
}

/// The first of `hosts` gets the QR code.
pub(super) fn invitation_at(hosts: &[IpAddr], port: u16, code: &RoomCode) -> String {
    let link = |host: &IpAddr| format!("http://{}/?room={code}", SocketAddr::new(*host, port));
    let Some((first, others)) = hosts.split_first() else {
        let link = link(&Ipv4Addr::LOCALHOST.into());
        return format!(
            "This machine is on no local network. On the machine itself, open {link}\n"
        );
    };
    let first = link(first);
    let mut text = format!("\n{}\nScan the code, or open {first}\n", qr_code(&first));
    for other in others {
        text += &format!("On another of this machine's networks: {}\n", link(other));
    }
    text
}

fn qr_code(link: &str) -> String {
    let code = QrCode::new(link).expect("a link is far shorter than a QR code can be");
    let picture = code.render::<Dense1x2>().build();
    let coloured = |line| format!("{BLACK_ON_WHITE}{line}{PLAIN}\n");
    picture.lines().map(coloured).collect()
}

fn local_network_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let is_usable = |it: &&Interface| it.is_oper_up();
    let usable = interfaces.iter().filter(is_usable);
    likeliest_first(usable.map(|it| (it.name.as_str(), it.ip(), it.is_p2p())))
}

/// The private IPv4 addresses among these, each with its interface's name and whether that is a
/// tunnel. A name may say nothing, as "Ethernet 2" does, but on a virtual network this machine is
/// the router, and so has the address that ends in 1. Home routers mostly hand out 192.168.
pub(super) fn likeliest_first<'a>(
    interfaces: impl Iterator<Item = (&'a str, IpAddr, bool)>,
) -> Vec<IpAddr> {
    let ranked = interfaces.filter_map(|(name, ip, is_tunnel)| match ip {
        IpAddr::V4(private) if private.is_private() => {
            let (name, [first, .., last]) = (name.to_lowercase(), private.octets());
            let is_virtual = is_tunnel || VIRTUAL_PREFIXES.iter().any(|it| name.starts_with(it));
            let doubts = u8::from(is_virtual) + u8::from(last == 1);
            Some((doubts, is_tunnel, last == 1, first != 192, ip))
        }
        _ => None,
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort();
    ranked.into_iter().map(|(.., ip)| ip).collect()
}
