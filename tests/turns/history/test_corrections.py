"""The corrections that "Put things right" leads to."""

import re

from cometfall.audit import findings
from scenarios.captives import records
from scenarios.mayhem.victories import valued_wins
from scenarios.models import PostBattle
from territories.models import Force
from tests.club import client_of
from tests.journeys.crawling import after_battle, in_battle
from tests.scenarios.captives.dungeon import fell
from tests.turns.history.reading import words
from tests.war import War
from warbands import rosters


def corrector(war, name, *args):
    """Sends one of a page's forms. Gives the refusal's page in words, or None if it was made."""
    client = client_of(war.organiser)

    def correct(form, reason="A slip.", **fields):
        reply = client.post(war.url(f"history:{name}", *args), {"correct": form, "reason": reason, **fields})
        assert reply.status_code in (303, 422)
        return words(reply) if reply.status_code == 422 else None

    return correct


def test_a_fund_is_corrected_with_a_reason_and_a_rivals_only_openly(war):
    """TER-2."""
    correct = corrector(war, "fund", 1)
    assert "Give a reason" in correct("fund", gold=40, reason="")
    assert correct("fund", gold=40) is None
    assert "holds 40 gc" in correct("fund", gold=-41)
    assert war.log()[-1] == "Greta corrected the territory fund of Ilse: it gains 40 gc. Reason: A slip."
    war.make_organiser_play()
    refusal = correct("fund", gold=-41)
    assert "Act for Ilse first" in refusal
    assert "40 gc" not in refusal
    assert war.fund(war.ilse) == 40


def test_initiative_is_reordered(war):
    """TRN-1."""
    correct = corrector(war, "initiative")
    assert "change nothing" in correct("initiative", seat=1, place=1)
    assert correct("initiative", seat=3, place=1) is None
    assert war.campaign.current_turn().initiative == [3, 1, 2]


def test_enhancements_and_garrisons_are_corrected_for_nothing(war):
    """ENH-2, ENH-3, DEF-1, DEF-5."""
    war.give(war.ilse, 6)
    correct, built = corrector(war, "territory", 1), war.territory(1).enhancements
    assert "only on the riverfront" in correct("build", kind="blockade")
    assert "Choose a scenario" in correct("build", kind="pinned-scenario")
    assert correct("build", kind="pinned-scenario", scenario="skirmish") is correct("build", kind="tower") is None
    assert correct("raze", kind="tower") is None
    assert list(built.values_list("kind", "scenario")) == [("pinned-scenario", "skirmish")]

    assert "one model" in correct("station", unit="warlock", models=2)
    assert correct("station", unit="warlock", models=1) is correct("station", unit="warrior", models=3) is None
    unit, hireling = (Force.objects.get(kind=kind) for kind in ("defence", "hired"))
    assert (rosters.read(unit.roster).models, unit.territory.number) == (3, 1)
    assert "no longer on offer" in correct("shift", force=unit.pk, to=3)
    assert correct("shift", force=unit.pk, to=6) is correct("shift", force=hireling.pk, to="off") is None
    assert list(Force.objects.exclude(kind="warband").values_list("territory__number", flat=True)) == [6]
    assert (war.fund(war.ilse), findings(war.campaign)) == (0, [])


def test_a_garrison_that_is_being_fought_over_stays_as_it_is(war):
    """COM-1."""
    war.give(war.ilse, 2)
    in_battle(war)
    assert "being fought over" in corrector(war, "territory", 2)("station", unit="warrior", models=1)


def test_a_corrected_winner_takes_the_territory_and_the_victory_value(db):
    """COM-2, MAY-8."""
    war = in_battle(War(victory_value=True))
    war.fight(winner=war.otto)
    correct = corrector(war, "battle", 1)
    assert "still being made" in correct("winner", winner=1)
    war.answer_prompts()
    assert "its result already" in correct("winner", winner=2)
    assert correct("winner", winner=1) is correct("victory-value", worth=7) is None
    assert dict(PostBattle.objects.values_list("side__player__name", "outcome__result")) == {
        "Ilse": "won",
        "Otto": "lost",
    }
    assert [(win.seat, win.value) for win in valued_wins(war.campaign)] == [(1, 7)]
    assert "corrected the result" in words(client_of(war.karl).get(war.url("scenarios:battle", 1)))

    row, amend = war.warband(war.otto).roster, corrector(war, "warband", 2, 1)
    assert amend("veterans", left=9) is amend("search", heroes=[2]) is None
    row.refresh_from_db()
    assert (rosters.read(row).market.veterans, rosters.read(row).market.searchers) == (9, (2,))
    war.close()
    assert (war.owners()[2], findings(war.campaign)) == ("Ilse", [])


def test_advances_benefits_and_hired_swords_are_corrected(war):
    """POST-6: a Captain's 20 experience has passed the thresholds 2, 4, 6, 8, 11, 14, 17 and 20."""
    correct, row = corrector(war, "warband", 1, 1), war.warband(war.ilse).roster
    assert "earns 8 advances" in correct("advances", warrior=1, owed=9)
    assert correct("advances", warrior=1, owed=2) is None
    captain = rosters.read(row).warrior(1)
    assert war.campaign.ruleset.tables.thresholds_passed("hero", captain.advanced_to, captain.experience) == [17, 20]
    assert correct("boon", boon="+straggler") is correct("hired-sword", sword="warlock") is None
    row.refresh_from_db()
    assert ("straggler" in row.boons, rosters.read(row).warriors[-1].unit) == (True, "warlock")
    assert correct("boon", boon="-straggler") is None
    row.refresh_from_db()
    assert ("straggler" in row.boons, findings(war.campaign)) == (False, [])


def test_a_captive_is_given_to_another_captor(war):
    """CAP-1."""
    war.close()
    ilse, otto, karl = (war.warband(player).roster for player in war.players)
    captive, correct = fell(war, ilse, 2, otto), corrector(war, "captives")
    assert "his own side" in correct("captor", captive=captive.pk, captor=ilse.pk)
    assert correct("captor", captive=captive.pk, captor=karl.pk) is None
    assert records.held(war.campaign).get().holder == karl


def test_put_things_right_leads_to_every_kind_of_correction(db):
    war = after_battle()
    greta, hub = client_of(war.organiser), war.url("history:put-right")
    wanted = [("history:actions",), ("history:points",), ("history:fund", 2), ("history:territory", 4)]
    wanted += [("history:battle", 1), ("history:initiative",), ("history:warband", 3, 1), ("warbands:correct", 3, 1)]
    links = re.findall(r'href="([^"]+)"', greta.get(hub).text)
    for url in (war.url(*each) for each in wanted):
        assert (url in links, greta.get(url).status_code) == (True, 200)
    assert hub in greta.get(war.url("turns:organise")).text
