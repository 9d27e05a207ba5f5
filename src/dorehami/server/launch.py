"""`dorehami serve`: takes the port, opens the database, says where to play, and runs."""

import errno
import ipaddress
import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import ifaddr
import uvicorn

from dorehami.errors import Problem
from dorehami.server.hall import Hall
from dorehami.server.limits import Limits
from dorehami.server.store.sqlite import database_path, open_store
from dorehami.server.web.app import create_app
from dorehami.server.web.site import Site, checked_public_url

# Adapters of containers, virtual machines and VPNs, which a phone in the same room cannot reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "tap",
    "utun",
    "wg",
    "hyper-v",
    "virtualbox",
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback and not address.is_link_local:
                virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
                ranked.append((virtual, not str(address).startswith("192.168."), str(address)))
    return [address for *_, address in sorted(ranked)]


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise Problem(f"port {port} is already in use: choose another with --port") from None
        why = os.strerror(number) if number and number > 0 else "no such host"
        raise Problem(f"cannot listen on {host}, port {port}: {why}") from None
    # asyncio sets this only on sockets that it made. Without it each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _open_browser(url: str) -> None:
    """With no screen, `webbrowser` would start a text browser in the server's own terminal."""
    screen = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    if screen or sys.platform in ("win32", "darwin"):
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def serve(
    host: str,
    port: int,
    db: str | None,
    public_url: str | None,
    trusted_proxies: list[str],
    limit_settings: list[str],
    open_browser: bool,
) -> None:
    limits = Limits.parse(limit_settings)
    public_url = checked_public_url(public_url) if public_url else None
    path = database_path(db)
    with _listen(host, port) as listener:
        hall = Hall(open_store(path), limits)
        bound, port = listener.getsockname()[:2]
        everywhere = ipaddress.ip_address(bound).is_unspecified
        here = f"http://{'localhost' if everywhere else f'[{bound}]' if ':' in bound else bound}:{port}"
        lan = [f"http://{address}:{port}" for address in lan_addresses()] if bound == "0.0.0.0" else []
        config = uvicorn.Config(
            create_app(hall, Site(public_url, lan[0] if lan else None)),
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=bool(trusted_proxies),
            forwarded_allow_ips=trusted_proxies,
            # Twice the limit, so that a message just over it is told why; a larger one is cut off.
            ws_max_size=int(2 * limits.message_bytes),
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        places = [("On this computer", here), *(("On this network", url) for url in lan)]
        places += [("On the internet", public_url)] if public_url else []
        lines = "".join(f"  {label + ':':<18}{place}\n" for label, place in [*places, ("Games are in", path)])
        print(f"Dorehami is ready. Press Ctrl+C to stop; games are saved as they go.\n{lines}", flush=True)
        if open_browser:
            _open_browser(here)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
