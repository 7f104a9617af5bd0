"""What text needs when it is read away from the site."""

from html import unescape

from django.conf import settings
from django.utils.html import escape

from accounts.addresses import http_url, is_wildcard, network_urls
from campaign.gold_marks import in_gold_marks, typed_in
from campaign.models import Campaign


def absolute(path: str) -> str:
    """Empty where the site does not know its own address."""
    if settings.COMETFALL_PUBLIC_URL:
        return f"{settings.COMETFALL_PUBLIC_URL}{path}"
    host, port = settings.COMETFALL_LISTEN_HOST, settings.COMETFALL_LISTEN_PORT
    if not port:
        return ""
    shared = network_urls(host, port) or [http_url("127.0.0.1" if is_wildcard(host) else host, port)]
    return shared[0] + path


def one_line(text: str) -> str:
    """With no line break or control character, by which a name could start a header or a line of its own."""
    return " ".join("".join(each if each >= " " else " " for each in text).split())


def in_own_coin(campaign: Campaign, text: str) -> str:
    if not campaign.ruleset.settings.wheel_of_time:
        return text
    return unescape(in_gold_marks(escape(text), typed_in(campaign)))
