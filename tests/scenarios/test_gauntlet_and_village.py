"""Running the Gauntlet and Defend the Village, from the briefing to the stored rosters."""

import re

from campaign import ledger, prompts
from campaign.models import Prompt
from campaign.work import drain
from rulebook.mayhem.keeping import Bounty
from scenarios.choosing import change_scenario
from scenarios.engagements import open_prompts
from tests.club import Club, client_of
from tests.scenarios.fights import CAPTAIN, CHAMPION, WARRIORS, Fight
from warbands import rosters
from warbands.models import Unique


def answer(fight, prompt, given):
    with fight.club.op(prompt.player) as op:
        if prompt.kind == "choice":
            prompts.answer_choice(op, prompt, [given])
        else:
            (prompts.answer_roll if prompt.kind == "roll" else prompts.answer_words)(op, prompt, given)
    drain()


def asked_of(fight, player):
    waiting = Prompt.objects.filter(sequence__post_battle__roster=fight.rosters[player], answer__isnull=True)
    return waiting.get()


def rewarded(fight, player, *script):
    """The script answers the rewards. Before them everybody recovers, and every advance is a skill."""
    left = list(script)
    while left:
        prompt = asked_of(fight, player)
        if "/rewards" in prompt.key:
            answer(fight, prompt, left.pop(0))
        else:
            roll = {"2D6": "14", "D6": "5", "D66": "44"}.get(prompt.dice)
            answer(fight, prompt, roll or prompt.options[0]["key"])
    fight.rosters[player].refresh_from_db()
    return rosters.read(fight.rosters[player])


def file_both(fight, typed):
    """Gives the page of the second sheet, which the first has filled in."""
    assert fight.post(fight.ilse, fight.url("sheet", 1), typed).status_code == 303
    sheet = client_of(fight.otto).get(fight.url("sheet", 2)).text
    assert fight.post(fight.otto, fight.url("sheet", 2), typed).status_code == 303
    return sheet


def test_the_gauntlet_changes_both_rosters(db):
    """GAU-2, GAU-3, GAU-6 to GAU-11. Otto claims Morghul, which leaves the map to Ilse."""
    figures = {"fortune": {11: "40 gc"}, "morghul_fee": 25, "harlequin_value": 1, "hooligan_prize": 10}
    switches = dict.fromkeys(["loyalty", "reputations", "bounties"], True)
    fight = Fight(Club(("Ilse", "Otto", "Karl"), scenario_table="mayhem", mayhem=figures, **switches)).open(6)
    ilse, otto = fight.ilse, fight.otto
    assert "Thrown out of doors" in client_of(otto).get(fight.club.url("pack:pack", fight.battle.number)).text
    sheet = file_both(
        fight,
        {
            "out-1-1-2-1": "on",
            "by-1-1-2-1": "2-1-2",
            "place-1-exits": "1",
            "place-2-exits": "2",
            "place-3-exits": "2",
            "tally-1-1-2-platform-turns": "3",
            "tally-2-1-2-platform-turns": "1",
            "tally-1-1-2-duels-fought": "on",
            "tally-2-1-2-duels-fought": "on",
            "tally-2-duels-won": "1",
            "tally-2-1-1-shot-at-platform": "on",
            "tally-1-markers": "1",
            "tally-2-markers": "2",
        },
    )
    folds = re.findall(r'id="fold-tally-([\w-]+)" open', sheet)
    assert [fold for fold in folds if "shot" in fold] == ["2-1-1-shot-at-platform"]
    assert fight.now.winner.player == otto
    assert "Points: The Altdorf Blades 4 and Reikwald Wolves 6." in client_of(ilse).get(fight.url("battle")).text

    rewarded(fight, otto, "starkschutz-axe", "2", "11", "5")
    assert [option["key"] for option in asked_of(fight, otto).options] == ["morghul", "gauntlet-objective"]
    winners = rewarded(fight, otto, "morghul")
    assert [item.key for item in winners.stash] == ["starkschutz-axe"]
    assert winners.warrior(CHAMPION).experience == 8 + 1 + 1 + 2
    assert winners.mayhem.bounties == (Bounty(CAPTAIN, "Hooligan’s Hatred", 10, 0, 1),)
    assert (winners.warrior(7).unit, ledger.balance(fight.rosters[otto].treasury).gold) == ("morghul", 15)
    assert "Lost to the Cult" in client_of(otto).get(fight.rosters[otto].get_absolute_url()).text

    losers = rewarded(fight, ilse, "brigandsburg", "6")
    assert (losers.mayhem.loyalty, losers.mayhem.reputations) == ({"brigandsburg": 1}, {"Harlequin": 1})
    assert (len(losers.mayhem.objectives), losers.stash) == (1, ())
    assert set(Unique.objects.values_list("key", flat=True)) == {"starkschutz", "morghul", "gauntlet-objective"}
    assert not Prompt.objects.filter(kind="ruling").exists()


def test_the_village_rewards_its_defenders(fight):
    """VIL-1, VIL-3, VIL-5, VIL-6"""
    fight.open(dice={("D6+6", "battle-1/set-up/defend-the-village/special/villagers"): 9})
    fight.do(None, change_scenario, "defend-the-village", "For a change")
    assert not fight.now.playable
    answer(fight, open_prompts(fight.now.battle).get(player=fight.ilse), "4")
    assert "Village spearmen" in client_of(fight.otto).get(fight.club.url("pack:pack", fight.battle.number)).text
    fallen = {"out-1-0-1-1": "on", "by-1-0-1-1": "2-1-2", "out-1-0-2-5": "on", "by-1-0-2-5": "2-1-2"}
    file_both(fight, {"winner": "1", "out-2-1-6-1": "on", "by-2-1-6-1": "1-0-1", **fallen})

    defenders = rewarded(fight, fight.ilse, "6", "5")
    assert [item.key for item in defenders.stash] == ["heron-marked-sword"]
    survival, spared, underdog = 1, 1, 1
    assert defenders.warrior(WARRIORS).experience == survival + spared + underdog
    assert len(defenders.warriors) == 6
    answer(fight, asked_of(fight, fight.otto), "5")
    assert rosters.read(fight.rosters[fight.otto]).warrior(CHAMPION).experience == 8 + survival + 2
