"""Discord's side of things: which addresses are its webhooks, its markdown, and posting one message."""

import math
import re
from dataclasses import dataclass
from datetime import datetime, timedelta

import httpx

from campaign.news.wording import one_line
from rulebook.refusal import Refusal

LONGEST = 2000
TIMEOUT = 10
_SUPPRESS_EMBEDS = 1 << 2
_WEBHOOK = re.compile(
    r"(?i:https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com)/api(?:/v\d{1,2})?"
    r"/webhooks/(?P<id>\d{1,24})/(?P<token>[\w-]{1,160})/?(?:\?(?:wait=\w+&?)?(?:thread_id=(?P<thread>\d{1,24}))?)?",
    re.ASCII,
)
_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#/]|:(?=\S)")  # a colon starts an emoji, or makes a link of an address
_UNSEEN = "\N{ZERO WIDTH SPACE}"


@dataclass(frozen=True)
class Answer:
    status: int
    wait: timedelta  # before anything more may be posted


def webhook_address(typed: str) -> str:
    """Built afresh from the webhook's id and token, so that nothing typed can choose the host."""
    found = _WEBHOOK.fullmatch(typed.strip())
    if not found:
        raise Refusal(
            "That is not the address of a Discord webhook, which starts with https://discord.com/api/webhooks/ "
            "and ends with a number and a long code. Use Copy Webhook URL in Discord."
        )
    # Version 10 counts its waits in seconds. Without `wait`, Discord reports no failure to save a message.
    address = f"https://discord.com/api/v10/webhooks/{found['id']}/{found['token']}?wait=true"
    return f"{address}&thread_id={found['thread']}" if found["thread"] else address


def plain(text: str) -> str:
    """Shown as it was typed: no formatting, link or mention."""
    return _MARKDOWN.sub(r"\\\g<0>", one_line(text)).replace("@", f"@{_UNSEEN}")


def timestamp(moment: datetime) -> str:
    """Discord shows it in each reader's own zone."""
    return f"<t:{int(moment.timestamp())}:F>"


def length(text: str) -> int:
    """In UTF-16 units, the strictest way to count."""
    return len(text.encode("utf-16-le")) // 2


def cut(line: str, room: int) -> str:
    if length(line) <= room:
        return line
    return line.encode("utf-16-le")[: 2 * (room - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def transport() -> httpx.BaseTransport | None:
    """None is the network, by way of any proxy that the environment names. Tests put a mock here."""
    return None


def post(webhook: str, content: str) -> Answer:
    message = {"content": content, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
    with httpx.Client(transport=transport(), timeout=TIMEOUT, follow_redirects=False) as client:
        reply = client.post(webhook_address(webhook), json=message)
    return Answer(reply.status_code, _wait(reply))


def _wait(reply: httpx.Response) -> timedelta:
    asked = []
    if reply.headers.get("X-RateLimit-Remaining") == "0":
        asked.append(reply.headers.get("X-RateLimit-Reset-After"))
    if reply.status_code == httpx.codes.TOO_MANY_REQUESTS:
        asked += [reply.headers.get("Retry-After"), _retry_after(reply)]
    if not asked:
        return timedelta()
    return timedelta(seconds=max(filter(None, map(_seconds, asked)), default=60))


def _retry_after(reply: httpx.Response) -> str | None:
    try:
        return str(reply.json()["retry_after"])
    except (ValueError, KeyError, TypeError):
        return None


def _seconds(said: str | None) -> float | None:
    try:
        seconds = float(said or "")
    except ValueError:
        return None
    return min(seconds, 24 * 60 * 60) if math.isfinite(seconds) and seconds > 0 else None
