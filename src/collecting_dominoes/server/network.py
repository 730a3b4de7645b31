"""This machine's addresses, found by listing its interfaces. No packet is sent."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

_NOT_HOME = re.compile(
    r"^(br-|bridge|cni|docker|flannel|ham|ipsec|lx[cd]|podman|ppp|tap|tun|utun|veth|vir|vmnet|wg|zt)"
    r"|hyper-v|nordlynx|tailscale|vbox|virtual|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
_USUAL_FIRST = tuple(map(IPv4Network, ["192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"]))


def addresses() -> list[str]:
    """Those that another device might reach, with the likeliest home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            address = IPv4Address(ip.ip) if isinstance(ip.ip, str) else None
            if address and not (address.is_loopback or address.is_link_local):
                elsewhere = [address not in network for network in _USUAL_FIRST]
                ranked.append((bool(_NOT_HOME.search(adapter.nice_name)), elsewhere, address))
    return list(dict.fromkeys(str(address) for *_, address in sorted(ranked)))


def links(port: int) -> list[str]:
    return [f"http://{address}:{port}/" for address in addresses()]


def own_names() -> list[str]:
    name = socket.gethostname()
    return [name, f"{name.partition('.')[0]}.local"]
