"""GAME-3. Ilse lends a hero to Rook Alley, while her warband fights Karl at North Quay."""

import pytest

from rulebook.refusal import Refusal
from scenarios import reordering
from scenarios.ambuscade import turn as ambuscade
from scenarios.engagements import engagements
from scenarios.models.ambushes import Ambush
from tests.club import client_of
from tests.scenarios.sieges import ALLEY, text_of
from tests.scenarios.test_lent_heroes import HERO, KEY, QUAY, besieged, keys

pytestmark = pytest.mark.django_db


def waits(war):
    return {n: earlier.territory.number for n in (ALLEY, QUAY) if (earlier := war.at(n).waits_for)}


def test_the_later_battle_waits_can_be_put_first_and_has_the_roster_as_the_earlier_left_it():
    war = besieged(lent=False)
    assert waits(war) == {}
    war.lend(HERO)
    assert waits(war) == {QUAY: ALLEY}
    quay, alley = war.at(QUAY).battle, war.at(ALLEY).battle
    assert "Play this one first" in text_of(war.karl, quay.get_absolute_url())
    assert client_of(war.otto).post(war.url("dates:first", quay.number, war.karl.seat)).status_code == 403
    client_of(war.karl).post(war.url("dates:first", quay.number, war.karl.seat))
    assert waits(war) == {ALLEY: QUAY}
    home = text_of(war.ilse, war.campaign.get_absolute_url()).partition("Your games, in order")[2]
    assert home.index("Battle for North Quay") < home.index("Battle for Rook Alley")
    with war.op(war.otto) as op:
        reordering.bring_forward(op, alley, war.otto)
    assert waits(war) == {QUAY: ALLEY}

    before = war.at(QUAY).party(war.ilse).lineup
    war.play(ALLEY, war.otto, KEY)
    assert waits(war) == {QUAY: ALLEY}
    with pytest.raises(Refusal, match="only its post-battle sequence is left"), war.op(war.karl) as op:
        reordering.bring_forward(op, quay, war.karl)
    war.roll(war.sequence(ALLEY, war.band), "1 1")  # POST-2: dead
    assert waits(war) == {}
    after = war.at(QUAY).party(war.ilse).lineup
    assert ([each.key for each in before.absent], after.absent) == ([KEY], ())
    assert after.rating < before.rating


def test_a_sequence_that_waits_for_the_heros_die_does_not_hold_up_his_battle():
    """WAR-3. The later battle is played first all the same, and he is then reckoned by his warband's new rating."""
    war = besieged()
    before = war.at(ALLEY).party(war.ilse).lineup.forces[0].whole_rating
    war.play(QUAY, war.ilse)
    war.answer_prompts()
    assert not war.sequence(QUAY, war.band).done
    assert waits(war) == {}
    assert war.at(ALLEY).party(war.ilse).lineup.forces[0].whole_rating > before


def test_a_hero_who_is_lent_leaves_an_ambuscade_that_has_opened():
    """WAR-3: he misses every battle that his warband fights."""
    war = besieged(two_fronts=False, lent=False, ambuscades=True)
    with war.op() as op:
        attacker = war.warband(war.karl).roster
        op.create(Ambush(turn=1, player=war.karl, attacker=attacker, defender=war.band.roster, state="sprung"))
        ambuscade.choose_terrain(op, war.ilse, "urban")
    war.lend(HERO)
    (ambush,) = engagements(war.campaign, occasion="ambuscade")
    assert KEY in keys(war, ALLEY)
    assert KEY in [each.key for each in ambush.party(war.ilse).drawn_up.absent]
    assert ambush.waits_for == war.at(ALLEY).battle
