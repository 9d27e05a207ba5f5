"""Finds the addresses at which a phone in the same room may reach this computer. It sends no packet."""

import re
from ipaddress import IPv4Interface, IPv4Network

import ifaddr

# Linux and macOS name an adapter after its kind. A plain `br0` or `bridge0` may hold the real network.
_VIRTUAL_NAME = re.compile(
    r"br-|bridge\d{3}|docker|podman|cni|flannel|cali|lx[cd]br|incusbr|mpqemubr|virbr|veth|vnic|vmenet|vmnet"
    r"|vbox|u?tun|tap|wg|ppp|ipsec|zt|feth|ham\d|gpd\d|cscotun|proton"
)
# Windows gives the driver's description, and with each address the name of the connection.
_VIRTUAL_WORD = re.compile(
    r"virtual|vmware|hyper-v|vethernet|parallels|loopback|bluetooth|vpn|tunnel|\b(tap|tun|wintun)\b|wireguard"
    r"|tailscale|zerotier|hamachi|nordlynx|mullvad|warp|anyconnect|pangp|fortinet|juniper|wan miniport"
)
# These are carrier-grade NAT, which Tailscale uses too, VirtualBox's own, and that of proxies' tunnels.
_UNLIKELY_NETWORKS = [IPv4Network(text) for text in ("100.64.0.0/10", "192.168.56.0/24", "198.18.0.0/15")]
_HOME_NETWORKS = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# A network with a longer prefix has room only for the two ends of a tunnel.
_LONGEST_PREFIX = 29


def lan_addresses() -> list[str]:
    """Gives this computer's IPv4 addresses, the likeliest home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            address = IPv4Interface((ip.ip, ip.network_prefix)) if isinstance(ip.ip, str) else None
            if address and not (
                address.ip.is_loopback or address.ip.is_link_local or address.ip.is_unspecified
            ):
                ranked.append((_doubts(address, f"{adapter.nice_name} {ip.nice_name}".lower()), address.ip))
    return list(dict.fromkeys(str(address) for _, address in sorted(ranked)))


def _doubts(address: IPv4Interface, names: str) -> tuple[bool, ...]:
    """Gives the signs that an address is not on the home network, the strongest first."""
    network = address.network
    return (
        bool(_VIRTUAL_NAME.match(names) or _VIRTUAL_WORD.search(names)),
        network.prefixlen > _LONGEST_PREFIX or any(address.ip in other for other in _UNLIKELY_NETWORKS),
        # At home the router has a network's first address. A computer has it on a network that it made.
        int(address.ip) == int(network.network_address) + 1,
        *(address.ip not in home for home in _HOME_NETWORKS),
    )
