"""Seeded campaigns over all lists, modes and settings. COMETFALL_CAMPAIGNS says how many."""

import os
from random import Random

import pytest

from campaign import ledger
from campaign.models import Campaign, Computer, LogEntry, Player, Purse, Sequence, Status
from campaign.operations import operation
from cometfall.audit import findings
from rulebook.house_rules import ruleset_for
from rulebook.settings import START_PRESETS, Settings
from scenarios.models import Battle
from turns.describing import FRIENDLIES, HOMES, MOVEMENT, OPTIONAL, UNPLAYED
from turns.simulating import muster, play_phase, simulate

pytestmark = pytest.mark.django_db
CAMPAIGNS = int(os.environ.get("COMETFALL_CAMPAIGNS", "3"))


def any_settings(dice):
    """All but those that wait for a person by design."""

    def maybe(share=0.5):
        return dice.random() < share

    has_map, wheel = maybe(0.85), maybe(0.15)
    chosen = {name: maybe() for name in (*OPTIONAL, "pinning", "deals_need_approval")}
    chosen |= {"has_map": has_map, "wheel_of_time": wheel} | dice.choice(list(START_PRESETS.values()))
    for name, values in {"movement": MOVEMENT, "homes": HOMES, "friendlies": FRIENDLIES}.items():
        chosen[name] = dice.choice(list(values))
    chosen["dice"] = dice.choice(["either", "app", "real"])
    chosen["unplayed"] = dice.choice([key for key in UNPLAYED if key != "organiser"])
    chosen["scenario_table"] = dice.choice(sorted(ruleset_for(Settings(wheel_of_time=wheel), {}).library.tables))
    chosen["victory"] = {"turns": dice.randint(2, 4 if CAMPAIGNS > 3 else 2)}
    if has_map:
        chosen["victory"] |= {"share": 60 if maybe(0.3) else None, "last_with_land": maybe(0.3)}
    chosen["timetable"] = {"close_early": maybe()}
    chosen["absence"] = {"orders": dice.choice(["hold", "computer"]), "spare_heroes": maybe(), "pays_less": maybe()}
    return Settings.model_validate(chosen)


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_no_campaign_gets_stuck(seed):
    """TIME-3, COMP-1, VIC-1. Some seats are left to people who never say a word."""
    dice = Random(seed)
    settings, players = any_settings(dice), dice.randint(2, 5 if CAMPAIGNS > 3 else 3)
    manners = dice.choices(list(Computer), [3, 1], k=players)
    campaign = muster("Soak", players, str(seed), settings, computers=manners)
    with operation(campaign, None, "test") as op:
        seats = Player.objects.filter(campaign=campaign)
        op.change_many((player, {"computer": ""}) for player in seats if dice.random() < 0.3)
    for _ in range(1 + 3 * settings.victory.turns):
        if campaign.status != Status.FINISHED:
            campaign = play_phase(campaign)
            assert CAMPAIGNS <= 3 or findings(campaign) == []  # in bulk, after every phase

    assert findings(campaign) == []
    assert campaign.status == Status.FINISHED
    assert Player.objects.filter(campaign=campaign, won=True).exists()
    assert not Battle.objects.filter(campaign=campaign).exclude(state=Battle.State.SETTLED).exists()
    assert not Sequence.objects.filter(campaign=campaign, done=False).exclude(player__computer="").exists()
    held = ledger.balances(Purse.objects.filter(campaign=campaign).values_list("pk", flat=True))
    assert all(each.gold >= 0 and each.shards >= 0 for each in held.values())


def test_the_same_seed_gives_the_same_campaign():
    def chronicle(seed):
        campaign = simulate(players=3, turns=2, seed=seed)
        assert Battle.objects.filter(campaign=campaign).exists()
        return list(LogEntry.objects.filter(campaign=campaign).values_list("text", "dice"))

    assert chronicle("3/0") == chronicle("3/0")
    assert {each.name for each in Campaign.objects.all()} == {"Simulation 3/0", "Simulation 3/0 (2)"}
