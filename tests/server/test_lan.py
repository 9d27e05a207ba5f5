"""Which of a computer's addresses its links and QR codes use."""

import asyncio
from contextlib import closing
from ipaddress import IPv4Interface

import httpx
import ifaddr
import pytest
import segno

from dorehami.server.http.app import create_app
from dorehami.server.http.site import Site
from dorehami.server.lan import lan_addresses
from dorehami.server.limits import Limits
from dorehami.server.storage.opening import open_database
from dorehami.server.storage.store import Store
from dorehami.server.tables.open_tables import OpenTables

# Each adapter is its name, its address and, on Windows, the name of its connection.
OTHERS = {
    "linux": [
        ("docker0", "172.17.0.1/16"),
        ("br-3f1c2a9be4d7", "192.168.16.1/20"),
        ("virbr0", "192.168.122.1/24"),
        ("vboxnet0", "192.168.56.1/24"),
        ("tun0", "10.8.0.6/24"),
        ("tailscale0", "100.101.102.103/32"),
        ("ztks57xyz", "192.168.191.20/24"),
        ("office", "192.168.2.9/32"),
        ("enp0s8", "192.168.56.101/24"),
        ("mybridge", "192.168.0.1/24"),
        ("wwan0", "100.72.3.9/24"),
    ],
    "macos": [
        ("bridge100", "192.168.64.1/24"),
        ("bridge101", "192.168.139.3/23"),
        ("utun4", "192.168.0.5/24"),
        ("vnic0", "10.211.55.2/24"),
        ("ipsec0", "10.0.0.2/24"),
    ],
    "windows": [
        ("Hyper-V Virtual Ethernet Adapter", "172.22.96.1/20", "vEthernet (WSL)"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24", "Ethernet 2"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1/24", "VMware Network Adapter VMnet8"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1/24", "Local Area Connection* 10"),
        ("TAP-Windows Adapter V9", "10.8.0.6/24", "Local Area Connection"),
        ("Wintun Userspace Tunnel", "192.168.0.8/24", "Office"),
        ("Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter", "192.168.0.9/24", "Ethernet 3"),
        ("Famatech RadminVPN Ethernet Adapter", "26.14.2.7/8", "Radmin VPN"),
        ("Ethernet Adapter", "192.168.0.10/24", "ProtonVPN"),
    ],
}
REAL = {"linux": ["wlp3s0", "br0"], "macos": ["en0"], "windows": ["Intel(R) Wi-Fi 6 AX201 160MHz"]}


def ranked(monkeypatch, *adapters):
    def adapter(name, text, connection=None):
        address = IPv4Interface(text)
        ips = [ifaddr.IP(str(address.ip), address.network.prefixlen, connection or name)]
        return ifaddr.Adapter(name, name, [*ips, ifaddr.IP(("fe80::1", 0, 1), 64, name)])

    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*each) for each in adapters])
    return lan_addresses()


@pytest.mark.parametrize("home", ["192.168.1.7/24", "10.20.30.40/16", "172.20.10.2/28"])
@pytest.mark.parametrize("system", OTHERS)
def test_the_home_network_comes_first_and_the_rest_are_offered(monkeypatch, system, home):
    for name in REAL[system]:
        useless = [("lo", "127.0.0.1/8"), ("en5", "169.254.3.4/16")]
        first, *rest = ranked(monkeypatch, *useless, *OTHERS[system], (name, home))
        assert first == home.partition("/")[0] and len(rest) == len(OTHERS[system])


def test_a_home_network_on_a_hyper_v_switch_comes_before_the_virtual_ones(monkeypatch):
    switch = ("Hyper-V Virtual Ethernet Adapter #2", "192.168.1.7/24", "vEthernet (External)")
    assert ranked(monkeypatch, *OTHERS["windows"][:5], switch)[0] == "192.168.1.7"


def test_at_localhost_each_address_has_a_link_and_a_qr_code(tmp_path):
    async def visit(http):
        wanted = {"edition": "classic", "seats": [{"name": "Sara"}], "lobby": True}
        made = (await http.post("/api/tables", json=wanted)).json()
        path, links = f"/api/tables/{made['id']}", [f"{url}/t/{made['id']}" for url in site.lan_urls]
        assert (made["table"]["link"], made["table"]["links"]) == (links[0], links)
        for query, link in ("", links[0]), ("?link=0", links[0]), ("?link=1", links[1]):
            drawn = segno.make_qr(link, error="m").svg_inline(border=2).split(' d="')[1].split('"')[0]
            assert drawn.partition("h")[2] in (await http.get(f"{path}/qr.svg{query}")).text
        for wrong in "2", "-1", "x", "":
            assert (await http.get(f"{path}/qr.svg?link={wrong}")).json()["code"] == "bad_request"
        named = (await http.get(path, headers={"Host": "salon.local:8000"})).json()
        assert named["table"]["links"] == [f"http://salon.local:8000/t/{made['id']}"]

    site = Site(lan_urls=("http://192.168.1.7:8000", "http://10.0.0.2:8000"))
    with closing(open_database(str(tmp_path / "games.db"))) as database:
        app = httpx.ASGITransport(create_app(OpenTables(Store(database), Limits()), site))
        asyncio.run(visit(httpx.AsyncClient(transport=app, base_url="http://localhost:8000")))
