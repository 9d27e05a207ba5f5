"""The address that people reach this server by, and which pages may talk to it."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from dorehami.errors import Problem

_HOST = re.compile(r"([\w.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?", re.ASCII)
_ONLY_HERE = re.compile(r"(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:\d+)?")


def checked_public_url(url: str) -> str:
    """As a browser would give it in `Origin`: in lower case, and with no default port."""
    scheme, _, host = url.lower().removesuffix("/").partition("://")
    if scheme not in ("http", "https") or not _HOST.fullmatch(host):
        raise Problem(
            f"--public-url needs a scheme and a host, and no path, as in https://example.org: {url}"
        )
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def host_of(connection: HTTPConnection) -> str:
    host = connection.headers.get("host", "").lower()
    return host if _HOST.fullmatch(host) else "localhost"


def address_of(connection: HTTPConnection) -> str:
    """Whom a limit counts against. One IPv6 customer has a whole /64."""
    host = connection.client.host if connection.client else ""
    if ":" not in host or "." in host:
        return host
    try:
        return str(ipaddress.IPv6Network((host.partition("%")[0], 64), strict=False))
    except ValueError:
        return host


@dataclass(frozen=True)
class Site:
    public_url: str | None = None
    lan_urls: tuple[str, ...] = ()

    def base_urls(self, connection: HTTPConnection) -> tuple[str, ...]:
        """Gives what links may begin with, the best first. Localhost is of no use on a friend's phone."""
        host = host_of(connection)
        if self.public_url:
            return (self.public_url,)
        if self.lan_urls and _ONLY_HERE.fullmatch(host):
            return self.lan_urls
        return (f"{'https' if connection.scope['scheme'] in ('https', 'wss') else 'http'}://{host}",)

    def allows_origin(self, connection: HTTPConnection) -> bool:
        """Scripts send no `Origin`; a browser always does, and cannot be made to lie."""
        origin = connection.headers.get("origin")
        if origin is None or origin.lower() == self.public_url:
            return True
        try:
            return urlsplit(origin).netloc.lower() == host_of(connection)
        except ValueError:
            return False
