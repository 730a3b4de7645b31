"""What follows from the address at which a server is open to the internet."""

import re
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import quote, urlencode, urlsplit

from collecting_dominoes.errors import DominoError

SHORTEST_PASSPHRASE, LONGEST_PASSPHRASE = 8, 64

_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Public:
    origin: str
    path: str
    """It begins and ends with a slash."""
    proxies: tuple[str, ...] = ()
    """The addresses or networks of proxies on other machines."""
    passphrase: str = ""

    @staticmethod
    def parse(url: str, proxies: tuple[str, ...] = (), passphrase: str = "") -> "Public":
        """The origin and path are spelt as a browser will send them."""
        try:
            parts = urlsplit(url.strip())
            host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise DominoError("bad_public_address", url=url) from None
        is_plain = not (parts.query or parts.fragment or parts.username) and re.fullmatch(
            r"[\w.:-]+", host
        )
        if parts.scheme not in _USUAL_PORTS or not is_plain:
            raise DominoError("bad_public_address", url=url)
        if passphrase and not SHORTEST_PASSPHRASE <= len(passphrase) <= LONGEST_PASSPHRASE:
            raise DominoError("bad_passphrase", least=SHORTEST_PASSPHRASE, most=LONGEST_PASSPHRASE)
        host = f"[{host}]" if ":" in host else host
        suffix = "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
        path = quote(f"{parts.path.rstrip('/')}/", safe="/%@+=,")
        return Public(
            f"{parts.scheme}://{host}{suffix}", path, tuple(map(_network, proxies)), passphrase
        )

    @property
    def url(self) -> str:
        return self.origin + self.path

    @property
    def invitation(self) -> str:
        """The address to hand out."""
        return f"{self.url}?{urlencode({'pass': self.passphrase})}" if self.passphrase else self.url


def _network(proxy: str) -> str:
    try:
        return str(ip_network(proxy, strict=False))
    except ValueError:
        raise DominoError("bad_proxy", proxy=proxy) from None


def sender_at(host: str) -> str:
    """What limits are counted by. A home is given a whole IPv6 /64, so that is one address."""
    try:
        address = ip_address(host)
    except ValueError:
        return ""
    if not isinstance(address, IPv6Address):
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
