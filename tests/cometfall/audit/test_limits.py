from dataclasses import replace

from campaign.models import OperationRecord, Purse
from rulebook.roster import Item, Roster
from rulebook.warbands.corrections import Correction
from rulebook.warbands.founding import enlist
from territories.forces import place
from tests.cometfall.audit.damage import said
from turns import rewinding
from warbands import correcting, models, rosters

SWORDS = tuple(Item(100 + number, "sword", "Sword") for number in range(3))


def reform(war, *recruits, gear=()):
    """Ilse's warband becomes a Captain with this gear, and these `(type, models)`, whatever the limits."""
    with war.op() as op:
        value = Roster("reikland", "The Blades")
        for unit, size in (("mercenary-captain", 1), *recruits):
            alone = enlist(Roster("reikland", ""), op.ruleset.catalogue, unit).warriors[0]
            number = value.next_warrior_number()
            items = gear if number == 1 else ()
            value = value.with_warrior(replace(alone, number=number, name=f"No. {number}", models=size, items=items))
        rosters.store(op, row := war.warband(war.ilse).roster, value)
    return row


def test_a_warband_past_its_limits_is_named(war):
    """BAND-1, BAND-2: 15 models, 6 heroes, 2 Champions, 1 leader, groups of 5 and two melee weapons."""
    reform(war, *[("champion", 1)] * 3, *[("youngblood", 1)] * 2, ("mercenary-captain", 1), ("warrior", 9), gear=SWORDS)

    assert said(war) == [
        "The Blades of Ilse has 16 models, and may have 15 (BAND-1).",
        "The Blades of Ilse has 7 heroes, and may have 6 (BAND-1).",
        "The Blades of Ilse has 2 leaders (BAND-1).",
        "The Blades of Ilse has 2 Mercenary Captains, and may have 1 (BAND-1).",
        "The Blades of Ilse has 3 Champions, and may have 2 (BAND-1).",
        "The Blades of Ilse has 9 models under the name of No. 8 (BAND-1).",
        "No. 1 of The Blades carries too much (BAND-2). Two melee weapons is the limit, besides the free dagger.",
    ]


def test_losing_a_cookbook_is_no_fault_but_excuses_only_its_own_place(war):
    """BAND-1."""
    fifteen = [("warrior", 5)] * 3
    reform(war, *fifteen, gear=(Item(100, "halfling-cookbook", "Halfling cookbook"),))
    reform(war, *fifteen)
    assert said(war) == []
    reform(war, *fifteen, ("warrior", 1))
    assert said(war) == ["The Blades of Ilse has 17 models, and may have 15 (BAND-1)."]


def test_an_organisers_reason_excuses_what_it_changed_while_it_stands(war):
    """BAND-1, BAND-2."""
    row, too_many = reform(war, ("warrior", 7)), ["The Blades of Ilse has 7 models under the name of No. 2 (BAND-1)."]

    def correct(number, **changes):
        with war.op() as op:
            correcting.correct_warrior(op, row, number, Correction(**changes), "We agreed on it.")

    correct(1, gains=SWORDS, experience=30)
    assert said(war) == too_many
    correct(2, models=8)
    assert said(war) == []
    last = OperationRecord.objects.latest("number")
    with war.op() as op:
        rewinding.undo(op, last, "We did not.")
    assert said(war) == too_many


def test_garrisons_and_enhancements_past_their_limits_are_named(war):
    """DEF-1, DEF-4, ENH-3: Reikland's garrison holds 15, with one hired defender of a kind."""
    for _ in range(3):
        war.station(war.ilse, 1, "warrior", 5)
    war.station(war.ilse, 1, "ogre-bodyguard")
    war.build(9, "blockade")
    assert said(war) == []
    war.station(war.ilse, 1, "warrior", 6)
    war.station(war.ilse, 1, "ogre-bodyguard")
    war.build(1, "blockade", "moat")

    assert set(said(war)) == {
        "Warrior of Ilse has 6 models under the name of Warrior (DEF-1).",
        "The garrison of Mill Lane has 21 models, and may have 15 at most (DEF-4).",
        "Mill Lane has 2 Ogre Bodyguards on guard (DEF-4).",
        "Mill Lane has a blockade, and is not on the riverfront (ENH-3).",
        "Mill Lane has an enhancement that the rules do not know: “moat”.",
    }


def test_too_many_warbands_are_named_unless_the_setting_was_lowered_since(war):
    """WAR-5."""

    def raise_another(number):
        with war.op() as op:
            treasury = op.create(Purse(player=war.ilse, kind="treasury"))
            row = models.Roster(player=war.ilse, number=number, list_key="reikland", founded=True, treasury=treasury)
            place(op, op.create(row), war.territory(1), "warband")

    raise_another(2)
    with war.op() as op:
        op.change(op.campaign, settings=op.campaign.settings | {"most_warbands": 1})
    assert said(war) == []
    raise_another(3)
    assert said(war) == ["Ilse has 3 warbands, and may have 1 (WAR-5)."]
