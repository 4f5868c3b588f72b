//! Where the server listens, and the names by which it may be asked.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, ToSocketAddrs},
    str::FromStr,
};

use anyhow::{Context, Result};

const LOOPBACK_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

#[derive(Clone)]
pub(crate) struct Host {
    pub(crate) address: IpAddr,
    /// What to put in a link.
    pub(crate) name: String,
}

impl Host {
    pub(crate) fn loopback() -> Host {
        IpAddr::from(Ipv4Addr::LOCALHOST).into()
    }

    /// This machine, as others on its network know it.
    pub(crate) fn lan() -> Result<Host> {
        let mut interfaces = if_addrs::get_if_addrs()?;
        // A tunnel leads away from the network that a phone is on.
        interfaces.retain(|interface| interface.is_oper_up() && !interface.is_p2p());
        let address = likeliest(interfaces.iter().map(|interface| interface.ip()));
        Ok(address.context("this machine is on no network: connect it, or give --host")?.into())
    }

    /// Whether a request's `Host` header is for this server. Another site can point its own name
    /// at this address, but the browser then sends that name.
    pub(super) fn admits(&self, header: &str) -> bool {
        let with_port = header.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
        let asked = with_port.map_or(header, |(name, _)| name).to_ascii_lowercase();
        let by_number = Host::from(self.address).name;
        let has_loopback = self.address.is_unspecified() || LOOPBACK_NAMES.contains(&&*by_number);
        asked == self.name
            || asked == by_number
            || has_loopback && LOOPBACK_NAMES.contains(&&*asked)
    }
}

impl From<IpAddr> for Host {
    fn from(address: IpAddr) -> Host {
        let name = if address.is_ipv6() { format!("[{address}]") } else { address.to_string() };
        Host { address, name }
    }
}

impl FromStr for Host {
    type Err = io::Error;

    fn from_str(text: &str) -> io::Result<Host> {
        let bracketed = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
        match bracketed.unwrap_or(text).parse::<IpAddr>() {
            // This stands for every address, and cannot itself be opened from another device.
            Ok(address) if address.is_unspecified() => {
                Ok(Host { address, ..Host::lan().unwrap_or_else(|_| Host::loopback()) })
            }
            Ok(address) => Ok(address.into()),
            Err(_) if text.contains([':', '/']) => {
                Err(io::Error::other("give the address alone, and its port with --port"))
            }
            Err(_) => {
                let found = (text, 0).to_socket_addrs()?.min().ok_or(io::ErrorKind::NotFound)?;
                Ok(Host { address: found.ip(), name: text.to_ascii_lowercase() })
            }
        }
    }
}

/// The one of a machine's addresses that a phone can most likely reach. A machine gives itself
/// the first address of each network that it makes for containers and virtual machines.
fn likeliest(addresses: impl IntoIterator<Item = IpAddr>) -> Option<IpAddr> {
    let reachable = addresses.into_iter().filter_map(|address| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
        _ => None,
    });
    reachable.min_by_key(|it| (it.octets()[3] == 1, !it.is_private())).map(IpAddr::V4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lan_address_is_not_loopback_a_containers_or_a_public_one() {
        let among = |addresses: &str| {
            likeliest(addresses.split(' ').map(|it| it.parse().unwrap())).map(|it| it.to_string())
        };
        assert_eq!(among("127.0.0.1 ::1 169.254.3.4 fe80::1"), None);
        assert_eq!(among("172.17.0.1 203.0.113.9 10.0.0.7").unwrap(), "10.0.0.7");
        assert_eq!(among("192.168.56.1 203.0.113.9").unwrap(), "203.0.113.9");
        assert_eq!(among("127.0.0.1 10.42.0.1").unwrap(), "10.42.0.1");
    }

    #[test]
    fn only_the_names_being_served_are_admitted() {
        let asked = ["localhost", "[::1]:80", "[::1]", "10.0.0.7:1", "Den.local:80", "example.org"];
        let admitted = |address: &str, name: &str| {
            let host = Host { address: address.parse().unwrap(), name: name.into() };
            asked.into_iter().filter(|name| host.admits(name)).collect::<Vec<_>>()
        };
        assert_eq!(admitted("::1", "[::1]"), asked[..3]);
        assert_eq!(admitted("0.0.0.0", "10.0.0.7"), asked[..4]);
        assert_eq!(admitted("10.0.0.7", "den.local"), asked[3..5]);
    }
}
