import re
from xml.etree import ElementTree

import ifaddr
import pytest
import segno

from accounts.addresses import Reach, lan_addresses, qr_svg, reach


def adapter(name, address):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])


@pytest.fixture
def adapters(monkeypatch):
    found = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        adapter("eth0", "169.254.3.4"),
        adapter("wlan0", "10.1.2.3"),
        adapter("wlan0", ("fe80::1", 0, 2)),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    return found


def test_the_wifi_address_comes_before_those_of_virtual_machines(adapters):
    assert lan_addresses() == ["10.1.2.3", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("listening", "browsed", "expected"),
    [
        ("127.0.0.1", "localhost:8000", Reach("http://localhost:8000", False)),
        ("::1", "[::1]:8000", Reach("http://[::1]:8000", False)),
        ("0.0.0.0", "127.0.0.1:8000", Reach("http://10.1.2.3:8000", True)),
        ("0.0.0.0", "0.0.0.0:8000", Reach("http://10.1.2.3:8000", True)),
        ("0.0.0.0", "192.168.56.1:8000", Reach("http://192.168.56.1:8000", True)),
        ("", "localhost:8000", Reach("http://localhost:8000", False)),
    ],
)
def test_links_use_the_address_that_a_phone_can_open(adapters, rf, settings, listening, browsed, expected):
    settings.ALLOWED_HOSTS = ["*"]
    settings.COMETFALL_LISTEN_HOST, settings.COMETFALL_LISTEN_PORT = listening, 8000
    assert reach(rf.get("/", headers={"Host": browsed})) == expected


def test_phones_cannot_reach_a_machine_that_is_on_no_network(adapters, rf, settings):
    del adapters[1:]
    settings.COMETFALL_LISTEN_HOST = "0.0.0.0"
    assert not reach(rf.get("/", headers={"Host": "localhost"})).phones_can_reach


def test_a_public_address_is_always_used(rf, settings):
    settings.COMETFALL_PUBLIC_URL = "https://club.example.org"
    assert reach(rf.get("/", headers={"Host": "localhost"})) == Reach("https://club.example.org", True)


def test_an_address_gained_while_running_is_served_and_a_strangers_is_not(adapters, client, db, settings):
    settings.ALLOWED_HOSTS = ["localhost"]

    def status(host):
        return client.get("/accounts/signup/", headers={"Host": host}).status_code

    assert status("192.168.1.20:8000") == 400
    adapters.append(adapter("wlan0", "192.168.1.20"))
    assert status("192.168.1.20:8000") == 200
    assert status("elsewhere.example.org") == 400


def test_the_qr_picture_is_the_code_in_black_on_white_with_its_margin():
    url = 'http://10.1.2.3:8000/join/abc/?a=1&b="<2>"'
    svg = ElementTree.fromstring(qr_svg(url))
    ground, squares = svg
    drawn = {(int(x) - 4, int(y) - 4) for x, y in re.findall(r"M(\d+) (\d+)", squares.get("d"))}
    matrix = segno.make_qr(url).matrix
    assert drawn == {(x, y) for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark}
    assert (ground.get("fill"), squares.get("fill"), ground.get("width")) == ("#fff", "#000", str(len(matrix) + 8))
    assert url in svg.get("aria-label")
