"""What the pages offer a warband, and why not the rest."""

from typing import NamedTuple

from rulebook.refusal import Refusal, objection
from rulebook.roster import Warrior
from rulebook.warbands.gifts import Gift, Holding
from rulebook.warbands.leaving import lending_problem
from rulebook.warbands.rating import warrior_rating
from rulebook.wording import counted
from territories.models import Force, Territory
from turns.deploying import giving, lending, retiring
from turns.deploying.situation import Camp, Situation
from warbands import rosters
from warbands.cards import Card


class Ground(NamedTuple):
    territory: Territory
    state: str
    barred: Refusal | None


class Posting(NamedTuple):
    card: Card
    force: Force
    barred: Refusal | None


class Group(NamedTuple):
    card: Card
    rating: int
    barred: Refusal | None


def founding_grounds(situation: Situation) -> list[Ground]:
    return [
        Ground(each, _state(situation, each), objection(situation.check_own_and_quiet, each, "WAR-5"))
        for each in situation.own_ground
    ]


class Lending:
    def __init__(self, camp: Camp) -> None:
        self.barred = objection(lending.check_time, camp)
        away = camp.away
        self.away = [
            Posting(_card(camp, camp.value.warrior(number)), force, objection(lending.check_recall, camp, force))
            for number, force in away.items()
        ]
        at_hand = sorted((hero for hero in camp.value.heroes if hero.number not in away), key=lambda hero: hero.leader)
        problems = {hero.number: lending_problem(camp.value, hero.number, away) for hero in at_hand}
        self.heroes = [_card(camp, hero) for hero in at_hand if not problems[hero.number]]
        threatened_first = sorted(camp.own_ground, key=lambda each: not camp.rivals_in(each))
        grounds = [
            Ground(each, _state(camp, each), objection(lending.check_ground, camp, each)) for each in threatened_first
        ]
        self.grounds = [ground for ground in grounds if not ground.barred]
        self.notes = [*filter(None, problems.values()), *(ground.barred.message for ground in grounds if ground.barred)]
        if not grounds:
            self.notes.append(f"{camp.player} owns no territory to defend.")


class Retiring:
    def __init__(self, camp: Camp) -> None:
        self.barred = objection(retiring.settling_ground, camp)
        self.groups: list[Group] = []
        if self.barred:
            return
        self.territory = retiring.settling_ground(camp)
        for group in (each for each in camp.value.active if each.kind == "henchman"):
            points = warrior_rating(group, camp.roster.list_key, camp.campaign.ruleset.catalogue).amount
            barred = objection(retiring.check_group, camp, self.territory, group.number)
            self.groups.append(Group(_card(camp, group), points, barred))


class Giving:
    def __init__(self, camp: Camp) -> None:
        self.barred = objection(camp.check_not_engaged, "WAR-1")
        forces = giving.defence_units(camp)
        read = rosters.read_many(force.roster for force in forces)
        self.units = [
            Posting(
                _card(camp, read[force.roster_id].active[0]), force, objection(giving.recipient, camp, force.roster)
            )
            for force in forces
        ]


def suggested(gift: Gift, models: int) -> list[Holding]:
    """The stash if it has enough, or the only pieces that there are. Nobody else is disarmed unasked."""
    stashed = [holding for holding in gift.holdings if holding.holder is None]
    if len(stashed) >= models:
        return stashed[:models]
    pieces = [holding.pieces for holding in gift.holdings]
    return list(gift.holdings) if sum(pieces) - min(pieces) < models else []


def _card(camp: Camp, warrior: Warrior) -> Card:
    return Card(warrior, camp.roster.list_key, camp.campaign.ruleset)


def _state(situation: Situation, territory: Territory) -> str:
    if rivals := situation.rivals_in(territory):
        return f"attacked by {rivals}"
    models = sum(force.models for force in situation.rows.board.forces_at(territory.key).values())
    return f"{counted(models, 'model')} there" if models else "nobody there"
