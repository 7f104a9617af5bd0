"""Campaigns at several stages, and the pages that a reader can reach in one."""

import html
import re
from urllib.parse import urldefrag, urljoin

from rulebook.deals import Land
from tests.war import Muster, War
from turns.deals import dealing

# One or two pages of each of these kinds stand for them all.
_ONE_OF_MANY = re.compile(
    r"/territories/(?!2/)\d+/$|/organise/map/\?\w+=(?!2)|/warband/[3-9]/\d+/.|/(gear|warrior|dismiss|correct)/(?!2/)\d+/"
    r"|/trade/wares/(?!sword/|pistol/)|/trade/\?\w+=(?!2)|/battles/scenarios/(?!$|new/|table/|occupy/|rescue/)"
    r"|/put-right/(territory|fund|warband)/(?!2/)\d+/|/rewind/(?!1-movement/)[\w-]+/"
    r"|/house-rules/edit/(items|skills|hired-swords|spells|mutations|materials|rules)/(?!(sword|mighty-blow|ogre-bodyguard)/)."
    r"|/house-rules/edit/(tables|bans|figures)/(?!(injuries|underdog|items|experience)/)|/tables/[\w-]+/(?!22/)\d+/"
    r"|/house-rules/edit/new-[\w-]+/\?|/house-rules/lists/(?!$|skaven/)"
)
# These show the rules alone, so they are the same at every stage.
OF_THE_RULES = re.compile(r"/house-rules/.|/battles/scenarios/.")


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


def in_diplomacy(war=None):
    """Ilse has a garrison, works, gold to spend and an offer from Otto."""
    war = war or War()
    war.close(2)
    war.give(war.ilse, 2, gold=300)
    war.station(war.ilse, 1, "warrior", 2)
    war.station(war.ilse, 1, "warlock")
    war.build(1, "tower", "forge")
    with war.op(war.otto) as op:
        asked = Land(giver=war.ilse.key, taker=war.otto.key, territory="002", name=war.territory(2).name)
        dealing.offer(op, op.player, op.reload(war.ilse), [asked], "Hand it over.")
    return war


def crawl(client, start, rules_too=False):
    """Follows every link within the campaign. Returns the address of each page with its status."""
    statuses, waiting, asked, undos = {}, [start], set(), set()
    while waiting:
        if (url := waiting.pop()) in asked:
            continue
        asked.add(url)
        reply = client.get(url, follow=True)
        if reply.status_code == 200 and not reply["Content-Type"].startswith("text/html"):
            continue  # a download
        statuses[url] = reply.status_code
        for link in re.findall(r'<a\s[^>]*?href="([^"]+)"', reply.text):
            target = urldefrag(urljoin(url, html.unescape(link))).url
            if target.endswith("/undo/"):  # every action has such a page, so the first few stand for them all
                if len(undos) == 3:
                    continue
                undos.add(target)
            spared = _ONE_OF_MANY.search(target) or (not rules_too and OF_THE_RULES.search(target))
            if target.startswith(start) and not spared:
                waiting.append(target)
    return statuses
