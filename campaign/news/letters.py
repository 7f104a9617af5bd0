"""Email: all that waits for one person in one campaign, as one plain letter."""

import smtplib
import ssl
from contextlib import suppress
from datetime import timedelta
from email.utils import parseaddr

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage, get_connection
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.text import Truncator

from accounts.models import User
from campaign.models.news import Notice, Outgoing, Outlet
from campaign.moments import spelled, zone_of
from campaign.news import outbox
from campaign.news.wording import absolute, in_own_coin, one_line
from campaign.visibility import campaigns_of

REST = timedelta(minutes=10)  # between letters to one person, so that a busy evening is no flood
_STOP = "news.stop-email"


def send(outlet: Outlet) -> str:
    """Returns the trouble, if the mail server is at fault and no other letter would fare better just now."""
    with outbox.taking(outlet) as waiting:
        user = outlet.user
        reachable = waiting and user and user.email and campaigns_of(user).filter(pk=outlet.campaign_id).exists()
        notices = {item: item.notice for item in waiting if reachable and item.notice and _is_still_news(item.notice)}
        outbox.mark([item for item in waiting if item not in notices], Outgoing.State.DROPPED)
        if user and notices:
            return _hand_over(outlet, list(notices), _letter(outlet, user, list(notices.values())))
    return ""


def stop_token(outlet: Outlet) -> str:
    return signing.Signer(salt=_STOP).sign(str(outlet.pk))


def outlet_to_stop(token: str) -> Outlet | None:
    try:
        pk = signing.Signer(salt=_STOP).unsign(token)
    except signing.BadSignature:
        return None
    return Outlet.objects.filter(pk=pk).select_related("campaign", "user").first()


def _is_still_news(notice: Notice) -> bool:
    return not (notice.read or notice.lapsed or (notice.due and notice.due <= timezone.now()))


def _letter(outlet: Outlet, user: User, notices: list[Notice]) -> EmailMessage:
    campaign, zone = outlet.campaign, zone_of(outlet.campaign, user)
    paragraphs = []
    for notice in notices:
        deadline = f"Deadline: {spelled(notice.due, zone)}." if notice.due else ""
        lines = (one_line(notice.text), deadline, one_line(notice.detail), absolute(notice.url))
        paragraphs.append("\n".join(filter(None, lines)))
    stop = absolute(reverse("news:stop-email", args=[stop_token(outlet)]))
    paragraphs.append(f"-- \nTo stop email from {one_line(campaign.name)}: {stop or 'see its News page.'}")

    first = next((notice for notice in reversed(notices) if notice.due), notices[0])
    more = f" (and {len(notices) - 1} more)" if notices[1:] else ""
    subject = one_line(f"[{campaign.name}] {Truncator(first.text).chars(90)}{more}")
    # The same on a second try, so that a mail program can tell if the first arrived after all.
    name = salted_hmac("news.message-id", repr([(each.pk, each.at) for each in notices])).hexdigest()
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    headers = {"Message-ID": f"<{name}@{domain}>", "Auto-Submitted": "auto-generated"}
    if stop:
        headers |= {"List-Unsubscribe": f"<{stop}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
    body = "\n\n".join(paragraphs) + "\n"
    return EmailMessage(in_own_coin(campaign, subject), in_own_coin(campaign, body), to=[user.email], headers=headers)


def _hand_over(outlet: Outlet, items: list[Outgoing], letter: EmailMessage) -> str:
    server = get_connection()
    try:
        server.open()
        server.send_messages([letter])
    except smtplib.SMTPRecipientsRefused as refusal:
        _refused(outlet, items, "their address", next(iter(refusal.recipients.values()))[0])
    except smtplib.SMTPDataError as refusal:
        _refused(outlet, items, "the letter", refusal.smtp_code)
    except OSError as error:
        outbox.try_later(outlet, trouble := _in_words(error))
        return trouble
    else:
        outbox.sent(outlet, items, REST)
    finally:
        with suppress(OSError):  # a letter that was taken is sent, however rudely the server then hangs up
            server.close()
    return ""


def _refused(outlet: Outlet, items: list[Outgoing], what: str, code: int) -> None:
    """Only the code: the server's own words may hold the address, which organisers do not see."""
    trouble = f"The mail server refused {what} (code {code})."
    if code >= 500:
        outbox.give_up(outlet, items, trouble)
    else:
        outbox.try_later(outlet, trouble)


def _in_words(error: OSError) -> str:
    if isinstance(error, smtplib.SMTPAuthenticationError):
        return "The mail server refused the site’s name and password."
    if isinstance(error, smtplib.SMTPSenderRefused):
        return f"The mail server will not send from the site’s address (code {error.smtp_code})."
    if isinstance(error, ssl.SSLError | smtplib.SMTPNotSupportedError):
        return "The mail server does not offer the encryption or sign-in that the site is set to use."
    return "The mail server could not be reached."
