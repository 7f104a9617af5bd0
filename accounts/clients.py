"""Which machine a request came from, for counting its sign-ins."""

from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest

Address = IPv4Address | IPv6Address
_THIS_MACHINE = IPv4Address("127.0.0.1")  # a peer on a Unix socket has no address


def client_address(request: HttpRequest) -> str:
    """Each proxy adds its caller to the end of X-Forwarded-For. What comes before that is the caller's own claim."""
    client = _address(request.META.get("REMOTE_ADDR", "")) or _THIS_MACHINE
    for written in reversed(request.headers.get("X-Forwarded-For", "").split(",")):
        is_trusted = any(client in network for network in settings.COMETFALL_TRUSTED_PROXIES)
        if not (is_trusted and (caller := _address(written))):
            break
        client = caller
    return str(client)


def _address(written: str) -> Address | None:
    host = written.strip()
    if host.startswith("["):  # Some proxies add the port.
        host = host[1:].partition("]")[0]
    elif host.count(":") == 1:
        host = host.partition(":")[0]
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
