"""AMB-1, AMB-2: the attacker shows nowhere until the defender has chosen the terrain."""

import re

from scenarios.models import Battle
from scenarios.models.ambushes import Ambush
from tests.club import client_of
from tests.journeys.conftest import visit  # noqa: F401
from tests.scenarios.ambushes import CAMP, Ambushes

PAGES = [
    "turns:home",
    "turns:organise",
    "turns:standings",
    "campaign:chronicle",
    "scenarios:battles",
    "scenarios:sheets",
    "scenarios:friendly",
    "ambuscade:ambush",
]


def test_the_attacker_shows_nowhere_before_the_reveal(visit):  # noqa: F811
    game = Ambushes(friendlies="nobody")  # or the offer of one would name the rivals, ambush or no ambush
    ilse, otto, karl, club = game.ilse, game.otto, game.karl, game.club
    with club.op() as op:
        op.change(ilse, user=club.organiser)  # the defender is an organiser too
    game.load_dice(CAMP)
    game.declare(karl, ilse)
    person = visit(otto, club.url("scenarios:battles"))
    person.follow("Ambushes")
    person.page.get_by_label("The Altdorf Blades").check()
    person.press("Lie in wait")
    person.sees("Reikwald Wolves will try to ambush The Altdorf Blades")
    person.look("ambush-declared")
    game.close()

    # Her pages are the same to the letter whichever rival it was.
    reader, urls = client_of(ilse), [club.url(name) for name in PAGES]

    def her_pages():
        texts = (reader.get(url).text for url in urls)
        return [re.sub(r'("once" value=|data-revision=)"[^"]*"|\w{64}', "", text) for text in texts]

    def change_places():
        with club.op() as op:
            rows = list(Ambush.objects.all())
            op.change_many(zip(rows, [{"state": row.state} for row in reversed(rows)], strict=True))

    with_otto = her_pages()
    change_places()
    assert her_pages() == with_otto
    change_places()
    assert not Battle.objects.exists()

    person = visit(ilse, club.url("campaign:chronicle"))
    person.sees("The Altdorf Blades has been ambushed")
    assert not re.search("Wolves|Pyre", person.page.content())
    visit(ilse, club.url("turns:home")).follow("Choose the terrain")
    assert not re.search("Wolves|Otto", person.page.content())
    person.look("ambush-sprung")
    person.press("Rural")
    person.sees("The attacker is Reikwald Wolves, in rural terrain.")
    person.follow("Marshalling and the cache")
    person.page.get_by_label("war horn").check()
    person.page.get_by_label("Wren").select_option("4")
    person.press("Marshal them")
    person.sees('Wren. Arrives at any edge, 6" or more from enemies.')
    person.look("ambush-marshalling")
    assert person.errors == []
