"""Undoing an action after the house rules have changed."""

import pytest

from campaign.undo import standing
from cometfall.audit import findings
from tests.club import client_of
from tests.rulebook.house.wardens import MAN
from tests.turns.history.reading import confirm
from tests.warbands.hands import Hands, words
from turns.house.writing import rewrite

DIGGER = MAN | {"name": "Digger", "kind": "henchman", "cost": 20, "equipment": ""}


def test_the_rest_of_an_operation_plays_by_the_rules_that_it_has_set(club):
    with club.op() as op:
        assert (op.ruleset.catalogue.items["sword"].price, op.ruleset.settings.pinning) == (10, False)
        op.change(op.campaign, house_rules={"items": {"sword": {"price": 77}}})
        assert op.ruleset.catalogue.items["sword"].price == 77
        op.change(op.campaign, settings=op.campaign.settings | {"pinning": True})
        assert op.ruleset.settings.pinning


@pytest.mark.both_databases
def test_a_warrior_of_a_deleted_type_comes_back_only_after_his_type(club):
    """UNDO-1, UNDO-2, HOUSE-6."""
    ilse, greta = Hands(club, club.players[0]), client_of(club.organiser)

    def latest():
        return standing(club.campaign).last().number

    def units():
        return [warrior.unit for warrior in ilse.roster.warriors]

    with club.op() as op:
        rewrite(op, {"lists": {"reikland": {"units": {"digger": DIGGER}}}})
    ilse.choose("reikland")
    ilse.post("draft", hire="digger")
    ilse.edit(2, dismiss="yes")
    dismissal = latest()
    with club.op() as op:
        rewrite(op, {})
    deletion = latest()

    refusal = "That would bring back Digger, which the campaign’s rules have dropped since."
    assert refusal in words(ilse.client.post(club.url("history:take-back", dismissal), follow=True))
    greta.post(club.url("campaign:act-for", 1))
    url = club.url("history:undo", dismissal)
    assert refusal in words(confirm(greta, url))
    assert ("digger" in units(), ilse.get("draft").status_code) == (False, 200)

    confirm(greta, club.url("history:undo", deletion))
    confirm(greta, url)
    assert ("digger" in units(), ilse.get("draft").status_code, findings(club.campaign)) == (True, 200, [])
