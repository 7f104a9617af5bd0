"""Where this site can be reached from, and QR codes that lead there."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address

import ifaddr
import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.html import format_html
from django.utils.safestring import SafeString

# Adapters of containers, virtual machines and VPNs: real, but seldom the network that the phones are on.
_VIRTUAL_PREFIXES = ("br-", "bridge", "cni", "docker", "tap", "tun", "utun", "veth", "virbr", "vmnet", "wg", "zt")
_VIRTUAL_WORDS = ("hyper-v", "tailscale", "vbox", "virtual", "vmware", "vpn", "wireguard")
_QUIET_ZONE = 4  # The light margin that scanners need, in modules.


@dataclass(frozen=True)
class Reach:
    """The address to put in a link for somebody else, with no trailing slash."""

    base_url: str
    phones_can_reach: bool


def reach(request: HttpRequest) -> Reach:
    if settings.COMETFALL_PUBLIC_URL:
        return Reach(settings.COMETFALL_PUBLIC_URL, phones_can_reach=True)
    browsed = f"{request.scheme}://{request.get_host()}"
    host, _port = split_domain_port(request.get_host())
    if not (is_loopback(host) or is_wildcard(host)):
        return Reach(browsed, phones_can_reach=True)
    if shared := network_urls(settings.COMETFALL_LISTEN_HOST, settings.COMETFALL_LISTEN_PORT):
        return Reach(shared[0], phones_can_reach=True)
    return Reach(browsed, phones_can_reach=False)


def network_urls(listen_host: str, port: int) -> list[str]:
    """The addresses at which other machines reach a server that listens there, likeliest first."""
    if not listen_host or is_loopback(listen_host):
        return []
    return [http_url(host, port) for host in (lan_addresses() if is_wildcard(listen_host) else [listen_host])]


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_wildcard(host: str) -> bool:
    return host in {"0.0.0.0", "::", "[::]"}


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses on networks, likeliest first. Read from its adapters: nothing is sent."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL_PREFIXES) or any(word in name for word in _VIRTUAL_WORDS)
        for address in (IPv4Address(entry.ip) for entry in adapter.ips if entry.is_IPv4):
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                found.append((virtual, not address.is_private, not str(address).startswith("192.168."), address))
    return [str(address) for *_rank, address in sorted(found)]


def own_hosts() -> set[str]:
    """Every name and address that means this machine, as a Host header spells it."""
    name = socket.gethostname().lower()
    hosts = {name, f"{name.partition('.')[0]}.local", settings.COMETFALL_LISTEN_HOST.lower()}
    for adapter in ifaddr.get_adapters():
        hosts.update(entry.ip if isinstance(entry.ip, str) else f"[{entry.ip[0]}]" for entry in adapter.ips)
    return hosts


def qr_modules(url: str) -> list[list[bool]]:
    """The code's rows, margin included; true is dark."""
    return [[bool(module) for module in row] for row in segno.make_qr(url).matrix_iter(border=_QUIET_ZONE)]


def qr_svg(url: str) -> SafeString:
    """Black on its own white ground, whatever the page's colours. Size it with the class `qr`."""
    rows = qr_modules(url)
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return format_html(
        '<svg xmlns="http://www.w3.org/2000/svg" class="qr" role="img" aria-label="QR code for {url}" width="240" '
        'height="240" viewBox="0 0 {size} {size}" shape-rendering="crispEdges">'
        '<rect width="{size}" height="{size}" fill="#fff"/><path fill="#000" d="{squares}"/></svg>',
        url=url,
        size=len(rows),
        squares=squares,
    )
