"""TER-2: whatever the players do, gold never crosses between a territory fund and a treasury."""

from collections import Counter
from random import Random

import pytest
from django.db import transaction
from django.db.models import Sum

from campaign import ledger
from campaign.models import LedgerLine, Purse
from rulebook.deals import FundGold, TreasuryGold, Warband
from rulebook.refusal import Refusal
from rulebook.warbands import founding as recruiting
from territories.defence import buying
from territories.models import Force, Territory
from tests.war import War
from turns.deals import dealing
from turns.deploying import raising, retiring
from warbands import founding
from warbands.rosters import warbands_of

pytestmark = pytest.mark.django_db
UNITS = {"reikland": ("warrior", 25), "undead": ("zombie", 15), "skaven": ("verminkin", 20)}
WORKS = {"tower": 50, "rubble": 20, "altar": 30, "totem": 30, "fortified": 75, "forge": 25}
LEADERS = {"reikland": 60, "undead": 110, "skaven": 60}


# Each act returns what the rules say that it takes out of the funds.
def buy_unit(op, chance, home):
    (unit, price), models = UNITS[op.player.list_key], chance.randint(1, 3)
    buying.buy_unit(op, op.player, home, unit, models, [])
    return price * models


def build(op, chance, home):
    kind = chance.choice(sorted(WORKS))
    buying.build(op, op.player, home, kind)
    return WORKS[kind]


def hire(op, chance, home):
    buying.hire_defender(op, op.player, home, "warlock")
    return 30


def dismiss(op, chance, home):
    for force in Force.objects.filter(territory=home).exclude(kind="warband")[:1]:
        buying.dismiss(op, op.player, home, force.pk)
    return 0


def retire(op, chance, home):
    roster = warbands_of(op.campaign).filter(player=op.player).first()
    retiring.retire(op, roster, roster.warriors.filter(kind="henchman").last().number)
    return 0


def raise_a_warband(op, chance, home):
    unit, price = UNITS[op.player.list_key]
    founding.edit(op, raising.begin(op, op.player), lambda draft, lists: recruiting.hire(draft, lists, unit, models=2))
    raising.found(op, op.player, home.number)
    return LEADERS[op.player.list_key] + 2 * price


def deal(op, chance, home):
    """Fund gold one way for treasury gold the other: the nearest that a player can come to changing money."""
    warbands = list(warbands_of(op.campaign).order_by("player__seat", "number"))
    mine = chance.choice([each for each in warbands if each.player == op.player])
    theirs = chance.choice([each for each in warbands if each.player != op.player])
    source, target = (Warband(number=each.number, name=each.name) for each in (theirs, mine))
    me, other = op.player.key, theirs.player.key
    terms = [
        FundGold(giver=me, taker=other, gold=chance.randint(1, 200)),
        TreasuryGold(giver=other, taker=me, gold=chance.randint(1, 60), source=source, target=target),
    ]
    offer = dealing.offer(op, op.player, theirs.player, terms)
    dealing.accept(op, offer, theirs.player, offer.revision)
    return 0


ACTS = [buy_unit, build, hire, dismiss, retire, raise_a_warband, deal, deal]


def held(kind):
    return LedgerLine.objects.filter(purse__kind=kind).aggregate(gold=Sum("gold"))["gold"]


def test_gold_never_crosses_between_fund_and_treasury():
    """TER-2, DEF-1, DEF-5, WAR-2, WAR-5, DIP-2, DIP-3."""
    war, done = War(), Counter()
    war.close(2)
    with war.op() as op:
        for purse in Purse.objects.all():
            ledger.enter(op, purse, "A windfall", gold=400 if purse.kind == "fund" else 50)
    for seed in range(4):
        chance, funds, treasuries = Random(seed), held("fund"), held("treasury")
        with transaction.atomic():
            for _ in range(30):
                player, act = chance.choice(war.players), chance.choice(ACTS)
                try:
                    with war.op(player) as op:
                        funds -= act(op, chance, Territory.objects.get(owner=player))
                    done[act.__name__] += 1
                except Refusal:
                    done["refused"] += 1
                assert (held("fund"), held("treasury")) == (funds, treasuries), f"seed {seed}, {act.__name__}"
                assert (
                    min(each.gold for each in ledger.balances(Purse.objects.values_list("pk", flat=True)).values()) >= 0
                )
            transaction.set_rollback(True)
    assert done.keys() == {"refused", *(act.__name__ for act in ACTS)}
