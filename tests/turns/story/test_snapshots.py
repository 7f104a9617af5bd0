"""How things stood as each turn opened."""

from campaign.work import drain
from cometfall.audit import findings
from rulebook.map.seats import Terms
from tests.club import client_of
from tests.turns.story.telling import rewind, words
from tests.turns.test_under_way import Organiser
from tests.war import Muster, War
from turns import rewinding
from turns.seats.admitting import add_late_computer
from turns.seats.withdrawing import withdraw
from turns.story.snapshots import opening, present, series


def moments(campaign):
    """`series`, with the map at each."""
    whole = [opening(campaign, each.turn) if each.turn else present(campaign) for each in series(campaign)]
    assert [each.figures for each in whole] == [each.figures for each in series(campaign)]
    return whole


def test_each_opening_is_kept_through_a_removal_and_follows_a_rewind(db):
    """TER-1: urban pays 5. UNDO-3, UNDO-4, SEAT-5."""
    war = War()
    war.build(1, "tower")
    war.order(war.ilse, 2)
    war.close(3)
    with war.op() as op:
        withdraw(op, war.karl)
    first, second, now = moments(war.campaign)
    assert [each.turn for each in (first, second, now)] == [1, 2, None]
    assert (first.owners, second.owners) == ({1: 1, 3: 2, 9: 3}, {1: 1, 2: 1, 3: 2, 9: 3})
    assert (first.enhancements, second.enhancements) == ({}, {1: ("tower",)})
    assert [(post.territory, post.seat) for post in second.forces] == [(2, 1), (3, 2), (9, 3)]
    assert (first.figures[1][1:3], second.figures[1][:3]) == ((1, 5), (1, 2, 10))
    assert (set(now.figures), 9 in now.owners) == ({1, 2}, False)
    reader = client_of(war.otto)
    assert "Karl" in words(reader.get(war.url("story:turn", 1)))
    assert "Ferry Stairs passed out of anybody’s hands." in words(reader.get(war.url("story:turn", 2)))

    record = rewind(war, "1-movement")
    assert opening(war.campaign, 2) is None
    assert reader.get(war.url("story:turn", 2)).status_code == 404
    assert "Rook Alley" not in words(reader.get(war.url("story:turn", 1)))
    with war.op() as op:
        rewinding.undo(op, record, "No slip after all.")
    assert moments(war.campaign) == [first, second, now]
    assert findings(war.campaign) == []


def test_with_no_map_there_are_only_ratings(db):
    war = War(has_map=False)
    first, _ = moments(war.campaign)
    assert (first.owners, first.forces) == ({}, ())
    assert all(figures.rating > 0 == figures.territories for figures in first.figures.values())
    told = words(client_of(war.ilse).get(war.url("story:turn", 1)))
    assert ("Rating" in told, "Income" in told, "The city" in told) == (True, False, False)


def test_a_story_may_begin_at_turn_5_and_take_in_a_latecomer(db):
    """TER-4, SEAT-6."""
    war = Muster()
    greta = Organiser(war)
    greta.share_out()
    greta.start(5)
    with war.op() as op:
        add_late_computer(op, Terms(territories=1, fund=0, treasury=0), name="Uta")
    drain()  # it founds a warband, and so enters the city
    first, now = moments(war.campaign)
    assert (first.turn, first.owners) == (5, {1: 1, 2: 1, 6: 1, 3: 2, 4: 2})
    assert now.figures.keys() - first.figures.keys() == {4}
    reader = client_of(war.otto)
    page = reader.get(war.url("story:turn", 5))
    assert ("Uta claimed" in words(page), 'rel="prev"' in page.text) == (True, False)
    assert "Turn 4" not in words(reader.get(war.url("story:contents")))
