"""Campaigns at several stages, and the pages that a reader can reach in one."""

import html
import re
from urllib.parse import urldefrag, urljoin

from tests.war import Muster, War


def mustering():
    muster = Muster()
    muster.seat("Wolf")
    return muster


def in_battle(war=None):
    war = war or War()
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    return war


def after_battle():
    war = in_battle()
    war.fight(winner=war.otto)
    return war


def crawl(client, start):
    """Follows every link within the campaign. Returns each address with its status."""
    statuses, waiting = {}, [start]
    while waiting:
        if (url := waiting.pop()) in statuses:
            continue
        reply = client.get(url, follow=True)
        statuses[url] = reply.status_code
        for link in re.findall(r'<a\s[^>]*?href="([^"]+)"', reply.text):
            target = urldefrag(urljoin(url, html.unescape(link))).url
            # One territory's page stands for them all.
            if target.startswith(start) and not re.search(r"/territories/(?!2/)\d+/$", target):
                waiting.append(target)
    return statuses
