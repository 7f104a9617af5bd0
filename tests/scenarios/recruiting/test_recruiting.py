from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign import ledger
from campaign.work import drain
from rulebook.market import Market
from rulebook.recruiting.hired_swords import take_on
from rulebook.refusal import Refusal
from rulebook.warbands.founding import hire
from rulebook.warbands.outfitting import buy_item
from scenarios.recruiting import dismissing, hiring
from tests.club import client_of
from tests.rulebook.postbattle.playing import CATALOGUE, band, edit, mercenaries
from tests.scenarios.postbattle.table import Table
from tests.war import War
from turns.deploying import lending
from warbands import errands


class Fair(Table):
    """The same warband between battles, with gold, and its player at the recruiting page."""

    def __init__(self, club, value=None, gold=200):
        super().__init__(club, replace(value or mercenaries(), market=Market("battle-0")))
        self.client, self.page = client_of(self.player), club.url("recruiting:recruit", 1, 1)
        self.earn(gold)

    def earn(self, gold):
        with self.club.op() as op:
            ledger.enter(op, self.treasury, "A windfall", gold=gold)

    def send(self, where="", **fields):
        reply = self.client.post(self.page + where, fields, follow=True, headers={"Referer": self.page + where})
        return reply.status_code, reply.content.decode()

    def type_dice(self, dice):
        prompt = errands.unfinished(self.row).get().sequence.prompts.get(answer__isnull=True)
        return self.send("?errand", prompt=prompt.pk, how="typed", dice=dice)


def test_each_route_charges_the_treasury_once_and_refuses_one_gc_short(club):  # HIRE-1, HIRE-2, HIRE-3
    fair = Fair(club, buy_item(mercenaries(), CATALOGUE, 4, "sword"), gold=0)
    routes = [
        (35, {"do": "hire", "unit": "champion", "name": "<b>Dieter</b>"}),
        (50, {"do": "hire", "unit": "marksman", "models": 2}),
        (80, {"do": "sword", "unit": "ogre-bodyguard", "kit": 6}),
        (35, {"do": "recruit", "group": 4, "price": 35}),
    ]
    for price, fields in routes:
        fair.earn(price - 1)
        before = fair.roster
        status, text = fair.send(once="short", **fields)
        assert (status, fair.roster, f"That takes {price} gc" in text) == (422, before, True)
        fair.earn(1)
        assert [fair.send(once="twice", **fields)[0] for _ in range(2)] == [200, 200]
        assert fair.purse.gold == 0
    assert [each.models for each in fair.roster.active] == [1, 1, 1, 4, 1, 2, 1]
    assert "&lt;b&gt;Dieter&lt;/b&gt;" in fair.client.get(fair.page).content.decode()


def test_bad_input_names_its_cause_and_keeps_what_was_typed(club):
    fair = Fair(club)
    for fields, cause in [
        ({"do": "hire", "unit": "warrior", "name": "Champion"}, 'value="Champion"'),
        ({"do": "hire", "unit": "warrior", "models": "two"}, "must be a whole number"),
        ({"do": "recruit", "group": 4, "price": 20}, "now costs 25 gc, not 20"),
        ({"do": "recruit", "group": 99}, "no longer on the roster"),
        ({"do": "favour", "unit": "warlock"}, "Nobody owes"),
        ({"unit": "warrior"}, "did not say what to do"),
    ]:
        status, text = fair.send(**fields)
        assert (status, cause in text) == (422, True), fields
    assert (fair.purse.gold, fair.roster.models) == (200, 6)


def test_veterans_are_rolled_once_with_real_dice_and_used_up(club):  # HIRE-2
    fair = Fair(club, edit(mercenaries(), 4, experience=3, advanced_to=3))
    fair.send(do="own-dice")
    assert "Finish this first" in fair.send(do="hire", unit="warrior")[1]
    assert "veterans with 5 experience" in fair.type_dice("2 3")[1]
    assert "rolled for once" in fair.send(do="veterans")[1]
    assert [fair.send(do="recruit", group=4)[0] for _ in range(2)] == [200, 422]
    assert (fair.purse.gold, fair.roster.market.veterans) == (200 - 31, 2)


def test_a_new_caster_rolls_his_spell_on_the_page(club):  # BAND-4
    fair = Fair(club, band("undead", "vampire", ("zombie", 2)))
    assert "Which spell does Necromancer learn?" in fair.send(do="hire", unit="necromancer")[1]
    fair.type_dice("6")
    assert [trait.name for trait in fair.roster.warrior(3).traits] == ["Spell of Awakening"]


def test_a_mutant_costs_what_his_page_quoted(club):  # BAND-4
    fair, picked = Fair(club, band("possessed", "magister", ("brethren", 2))), ["spines", "daemon-soul"]
    so_far = {"mutation": ["spines", "hideous", "gills"], "with": "daemon-soul", "without": "hideous"}
    quoted = fair.client.get(f"{fair.page}mutant/", so_far)
    assert "Hire for 100 gc" in quoted.content.decode()
    assert fair.send("mutant/", mutation="gills")[0] == 422
    fair.send("mutant/", mutation=picked, name="Grub")
    assert (fair.purse.gold, [trait.key for trait in fair.roster.warrior(3).traits]) == (100, picked)
    assert fair.client.get(f"{fair.page}brethren/").status_code == 404


def test_only_the_player_or_an_organiser_sees_or_changes_anything(club):
    fair, rival = Fair(club, gold=4321), client_of(club.players[1])
    assert rival.get(fair.page).status_code == 403
    assert rival.post(fair.page, {"do": "hire", "unit": "warrior"}).status_code == 403
    assert rival.post(f"{fair.page}dismiss/2/", {"models": 1}).status_code == 403
    assert "4321" in client_of(club.organiser).get(fair.page).content.decode()
    with club.op() as op:
        op.change(club.players[2], user=club.organiser)
    screened = client_of(club.organiser).post(fair.page, {"do": "hire", "unit": "warrior"}).content.decode()
    assert ("<b>4321</b>" in screened, "Act for Ilse" in screened, fair.roster.models) == (False, True, 6)


def test_the_pages_queries_do_not_grow_with_the_warband(club):
    def queries():
        with CaptureQueriesContext(connection) as asked:
            fair.client.get(fair.page)
        return len(asked)

    fair = Fair(club)
    fair.client.get(fair.page)
    few = queries()
    fair.correct(take_on(hire(hire(fair.roster, CATALOGUE, "marksman"), CATALOGUE, "champion"), CATALOGUE, "warlock"))
    assert queries() == few


def test_a_dismissed_leader_is_succeeded_and_it_can_be_undone(club):  # HIRE-4, POST-3
    fair = Fair(club, buy_item(mercenaries(), CATALOGUE, 1, "sword"))
    before, revision = fair.roster, club.campaign.revision
    assert "<b>Champion</b> will take over" in fair.client.get(f"{fair.page}dismiss/1/").content.decode()
    assert fair.roster == before
    assert "Champion now leads" in fair.send("dismiss/1/", models=1)[1]
    assert (fair.roster.leader.number, [item.key for item in fair.roster.stash], fair.purse.gold) == (2, ["sword"], 200)
    fair.undo_back_to(revision)
    assert fair.roster == before


def test_during_the_sequence_nobody_is_hired_and_the_fallen_wait_for_their_roll(club):  # HIRE-4, POST-10
    fair = Fair(club, take_on(mercenaries(), CATALOGUE, "pit-fighter"))
    fair.fight(out={2: 1})
    assert "has not finished the post-battle sequence" in fair.send(do="hire", unit="warrior")[1]
    assert "injuries must be rolled" in fair.send("dismiss/2/", models=1)[1]
    assert fair.send("dismiss/3/", models=1)[0] == 200
    fair.answer(23)
    assert "in the middle of a step" in fair.send("dismiss/4/", models=1)[1]
    fair.answer(2, 1, "none", "pay")
    assert (fair.prompt, fair.purse.gold) == (None, 185)
    assert [each.number for each in fair.roster.active] == [1, 2, 4, 5]
    assert fair.send(do="hire", unit="youngblood")[0] == 200


def test_a_lent_hero_and_a_warband_in_battle_are_not_dismissed(db):  # HIRE-4
    war = War()
    roster = war.warband(war.ilse).roster
    war.give(war.ilse, 6)
    war.give(war.otto, 2)
    with war.op(war.ilse) as op:
        lending.send(op, roster, 2, 6)
    with pytest.raises(Refusal, match="is away in North Quay"), war.op(war.ilse) as op:
        dismissing.dismiss(op, roster, 2)
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    drain()
    for act in (lambda op: dismissing.dismiss(op, roster, 3), lambda op: hiring.hire_new(op, roster, "warrior")):
        with pytest.raises(Refusal, match="which has no result yet"), war.op(war.ilse) as op:
            act(op)
