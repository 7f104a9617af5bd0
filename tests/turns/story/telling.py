import re
from html import unescape

from campaign.models import SharedLink
from turns import rewinding


def words(reply):
    main = reply.text[reply.text.index("<main") : reply.text.index("</main>")]
    return " ".join(unescape(re.sub(r"<svg.*?</svg>|<[^>]+>", " ", main, flags=re.DOTALL)).split())


def shared(club, name, *args):
    """That page's address under the read-only link."""
    token = SharedLink.objects.get_or_create(campaign=club.campaign)[0].token
    return club.url(name, *args).replace(club.campaign.get_absolute_url(), f"/watch/{token}/")


def rewind(war, stage):
    with war.op() as op:
        rewinding.rewind(op, next(each for each in rewinding.points(op.campaign) if each.stage == stage), "A slip.")
    return op.record
