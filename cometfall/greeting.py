"""What the terminal says when the site starts."""

from itertools import zip_longest

from django.conf import settings
from django.urls import reverse

from accounts.addresses import http_url, is_wildcard, network_urls, qr_modules
from accounts.ownership import is_private_site, is_unclaimed, owner_code

_BLOCKS = " ▄▀█"  # Indexed by top * 2 + bottom. All four are in the oldest Windows console's font.
_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def greeting(encoding: str, *, colour: bool) -> str:
    lines = [f"Cometfall is running at {_local_url()}/", f"Data folder: {settings.COMETFALL_DATA_DIR}", ""]
    lines += _phone_lines(encoding, colour=colour)
    if settings.COMETFALL_WORKER == "broker":
        lines += ["", "REDIS_URL is set, so turns resolve only while a Celery worker and beat are running."]
    if not is_private_site():
        lines += owner_code_lines()
    return "\n".join([*lines, "", "Keep this window open. Press Ctrl+C to stop."])


def owner_code_lines() -> list[str]:
    if not is_unclaimed():
        return []
    return ["", f"The first account will own this site. Signing up for it takes this code: {owner_code()}"]


def first_page() -> str:
    """Where to send the browser of whoever started the server. They have the code, so they need not type it."""
    base = settings.COMETFALL_PUBLIC_URL or _local_url()
    if not is_unclaimed():
        return f"{base}/"
    return base + reverse("account_signup") + ("" if is_private_site() else f"?code={owner_code()}")


def terminal_qr(url: str, encoding: str, *, colour: bool) -> list[str]:
    """Draws the light modules, as suits a dark terminal; with `colour`, any terminal is made dark behind the code."""
    light = [[not dark for dark in row] for row in qr_modules(url)]
    try:
        _BLOCKS.encode(encoding)
    except UnicodeEncodeError:
        lines = ["".join("##" if module else "  " for module in row) for row in light]
    else:
        lines = [
            "".join(_BLOCKS[top * 2 + bottom] for top, bottom in zip(upper, lower, strict=True))
            for upper, lower in zip_longest(light[::2], light[1::2], fillvalue=light[-1])
        ]
    return [f"{_WHITE_ON_BLACK}{line}{_PLAIN}" for line in lines] if colour else lines


def _local_url() -> str:
    host = settings.COMETFALL_LISTEN_HOST
    return http_url("127.0.0.1" if is_wildcard(host) else host, settings.COMETFALL_LISTEN_PORT)


def _phone_lines(encoding: str, *, colour: bool) -> list[str]:
    host, public = settings.COMETFALL_LISTEN_HOST, settings.COMETFALL_PUBLIC_URL
    urls = [f"{url}/" for url in ([public] if public else network_urls(host, settings.COMETFALL_LISTEN_PORT))]
    if not urls and is_wildcard(host):
        return ["This machine is on no network yet. Join the club's Wi-Fi, and the invite page will show the address."]
    if not urls:
        return ["Only this machine can reach it. To let phones in, start it with --host 0.0.0.0."]
    lines = [f"{'Players' if public else 'Phones on this network'} can open {urls[0]}", ""]
    lines += terminal_qr(urls[0], encoding, colour=colour)
    if urls[1:]:
        lines += ["", f"This machine's other addresses: {', '.join(urls[1:])}"]
    return lines
