"""SCN-5, POST-4: each core scenario, from its set-up to the rosters that it changes."""

import pytest

from campaign import ledger, prompts
from campaign.models import Prompt
from campaign.work import drain
from rulebook.refusal import Refusal
from scenarios import preparing
from scenarios.choosing import change_scenario
from scenarios.engagements import open_prompts
from scenarios.models import PostBattle
from scenarios.models.tracking import TrackerEntry
from tests.club import client_of
from tests.scenarios.fights import CHAMPION, HUNT, WARRIORS
from warbands import rosters

# What the sheet says beyond a win for Otto, who attacks and is no underdog; his Champion's and Warriors' experience
# beyond the point for surviving; and the shards that the scenario brings him.
CASES = {
    "skirmish": ({}, 0, 0, 0),
    "surprise-attack": ({}, 0, 0, 0),
    "defend-the-find": ({"tally-2-heroes-inside": "4"}, 0, 0, 3),
    "wyrdstone-hunt": ({"tally-2-1-2-counters-held": "1", "tally-2-1-6-counters-held": "1"}, 1, 1, 2),
    "breakthrough": ({"tally-2-1-2-broke-through": "on", "tally-2-1-6-broke-through": "3"}, 1, 1, 0),
    "street-fight": ({"place-1-first-hero-out": "2-1-2"}, 1, 0, 0),
    "hidden-treasure": ({"place-1-hero-found-chest": "2-1-2"}, 2, 0, 0),
    "occupy": ({"winner": "1", "tally-2-buildings-held": "2", "tally-1-buildings-held": "1"}, 0, 0, 0),
    "chance-encounter": ({}, 0, 0, None),
}


def play(fight, scenario, typed):
    """Up to the end of Otto's rewards. Every die is a 5, and every choice the first."""
    fight.open(HUNT if scenario == "skirmish" else 7).do(None, change_scenario, scenario, "For a change")
    assert fight.now.scenario.name in client_of(fight.otto).get(fight.url("battle")).text
    for seat, player in enumerate((fight.ilse, fight.otto), 1):
        assert fight.post(player, fight.url("sheet", seat), {"winner": "2"} | typed).status_code == 303
    asked = Prompt.objects.filter(sequence__post_battle__roster=fight.rosters[fight.otto], answer__isnull=True)
    while (prompt := asked.get()).rule != "POST-7":
        with fight.club.op(fight.otto) as op:
            if prompt.kind == "roll":
                prompts.answer_roll(op, prompt, {"2D6": "14", "3D6": "555", "D6": "5"}.get(prompt.dice, "2"))
            else:
                prompts.answer_choice(op, prompt, [prompt.options[0]["key"]])
        drain()
    return rosters.read(fight.rosters[fight.otto]), ledger.balance(fight.rosters[fight.otto].treasury)


@pytest.mark.parametrize("scenario", CASES)
def test_each_is_played_through_to_the_roster(fight, scenario):
    typed, champion, warriors, shards = CASES[scenario]
    roster, purse = play(fight, scenario, typed)
    assert fight.now.winner.player == fight.otto
    assert (roster.warrior(CHAMPION).experience, roster.warrior(WARRIORS).experience) == (9 + champion, 1 + warriors)
    if scenario == "hidden-treasure":
        assert (purse.gold, purse.shards, [item.key for item in roster.stash]) == (35, 2, ["light-armour", "sword"])
    else:
        assert (purse.gold, purse.shards) == (0, fight.now.set_up.rolled["carried/2"] if shards is None else shards)
    assert not Prompt.objects.filter(kind="ruling").exists()
    assert PostBattle.objects.count() == 2


def test_players_may_set_up_again_with_their_own_dice_but_only_once(fight):
    fight.open(HUNT).do(fight.otto, preparing.use_own_dice, fight.otto)
    assert fight.now.standing == "Waiting for Ilse to set the game up."
    for typed in ("3", "12", "61"):
        with fight.club.op(fight.ilse) as op:
            prompts.answer_roll(op, open_prompts(fight.now.battle).get(player=fight.ilse), typed)
        drain()
    assert [note.text for note in fight.now.set_up.notes] == [
        "Place 4.",
        "Reikwald Wolves picks an edge and deploys first.",
        "The Altdorf Blades, then Reikwald Wolves.",
    ]
    with pytest.raises(Refusal, match="real dice already"):
        fight.do(fight.otto, preparing.use_own_dice, fight.otto)


def test_once_the_tracker_has_an_entry_the_set_up_stands(fight):
    with fight.open(HUNT).club.op() as op:
        op.create(TrackerEntry(battle=fight.battle, key="a", arrived=1, position=0, author="Ilse", tap={}))
    with pytest.raises(Refusal, match="the game has begun"):
        fight.do(fight.otto, preparing.use_own_dice, fight.otto)
