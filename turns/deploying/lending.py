"""WAR-3: a hero is sent to defend a territory for the turn. It is never secret, so no check here reads an order."""

from django.db.models import Min, Q

from campaign.models import JournalEntry, Phase
from campaign.operations import Operation
from campaign.undo import WRITES, standing
from rulebook.refusal import Refusal
from rulebook.warbands.leaving import lending_problem
from scenarios import engaged
from scenarios.models import Battle, Side
from territories.forces import place, remove_forces
from territories.models import Force, Territory
from turns.deploying.situation import Camp, locked_camp
from turns.models import Readiness
from warbands.models import Roster, Warrior


def check_time(camp: Camp) -> None:
    if camp.turn.phase == Phase.DIPLOMACY:
        raise Refusal("A hero is sent in Movement or Combat. This turn’s battles are over.", "WAR-3")
    _check_battle(camp, camp.force.territory)
    friendlies = Battle.objects.filter(turn=camp.turn, territory=None, sides__participants__roster=camp.roster)
    if friendlies.filter(Q(state=Battle.State.SETTLED) | Q(sides__sheet__isnull=False)).exists():
        raise Refusal(
            f"{camp.roster} has begun a game off the map this turn, so no hero leaves or rejoins it.", "WAR-3"
        )


def check_ground(camp: Camp, territory: Territory) -> None:
    camp.check_own(territory, "WAR-3")
    if territory == camp.force.territory and _has_moved(camp):
        raise Refusal(
            f"{camp.roster} is in {territory} itself, and moves no more this turn.", "WAR-3", field="territory"
        )
    if camp.rivals_in(territory) and not camp.rows.board.side(territory.key, camp.player.key):
        raise Refusal(
            f"The defenders of {territory} have left it, so there are none to help.", "WAR-3", field="territory"
        )
    _check_battle(camp, territory)


def send(op: Operation, roster: Roster, number: int, territory_number: int) -> Force:
    camp = locked_camp(op, roster)
    check_time(camp)
    if problem := lending_problem(camp.value, number, camp.away):
        raise Refusal(problem, "WAR-3", field="hero")
    territory = camp.territory(territory_number)
    check_ground(camp, territory)
    hero = Warrior.objects.get(roster=roster, number=number)
    op.rely_on(territory, hero)
    force = place(op, camp.roster, territory, Force.Kind.HERO, hero)
    op.log(f"{hero.name} left {camp.roster} to defend {territory} for this turn.", "WAR-3", icon="hero")
    _remuster(op, camp, territory)
    return force


def check_recall(camp: Camp, hero: Force) -> None:
    """He may come back only while nobody can have acted on his being there, or he would be a bluff at no cost."""
    written = JournalEntry.objects.filter(operation__in=standing(camp.campaign), action__in=WRITES)
    sent = written.filter(row=hero.pk).aggregate(first=Min("operation__number"))["first"] or 0
    stays = "He stays where he is until the turn ends."
    if standing(camp.campaign).filter(number__gt=sent, closes_phase=True).exists():
        raise Refusal(f"The phase in which he was sent is over. {stays}", "WAR-3")
    confirmed = Readiness.objects.filter(turn=camp.turn, phase=Phase.MOVEMENT).exclude(player=camp.player)
    if written.filter(row__in=confirmed.values("pk"), operation__number__gt=sent).exists():
        raise Refusal(f"A rival has confirmed orders, or moved, since he was sent. {stays}", "WAR-3")
    check_time(camp)
    _check_battle(camp, hero.territory)
    ground = hero.territory
    if ground and camp.rivals_in(ground) and len(camp.rows.board.side(ground.key, camp.player.key)) == 1:
        raise Refusal(f"He is the last defender of {ground}, which is under attack. {stays}", "WAR-3")


def recall(op: Operation, roster: Roster, number: int) -> None:
    camp = locked_camp(op, roster)
    name = camp.value.warrior(number).name
    hero = camp.away.get(number)
    if hero is None:
        raise Refusal(f"{name} is not away from {camp.roster}.", "WAR-3")
    check_recall(camp, hero)
    territory = hero.territory
    remove_forces(op, [hero])
    op.log(f"{name} was called back from {territory} to {camp.roster}.", "WAR-3", icon="hero")
    _remuster(op, camp, territory)


def _has_moved(camp: Camp) -> bool:
    marks = Readiness.objects.filter(turn=camp.turn, player=camp.player, moved=True)
    return camp.turn.phase != Phase.MOVEMENT or marks.exists()


def _check_battle(camp: Camp, territory: Territory | None) -> None:
    camp.check_not_begun(territory, "WAR-3")
    if territory and camp.turn.phase == Phase.COMBAT and camp.rivals_in(territory):
        sides = Side.objects.filter(battle__turn=camp.turn, battle__territory=territory, player=camp.player)
        if sides.filter(conceded=True).exists():
            raise Refusal(f"{camp.player} has conceded the battle for {territory}.", "WAR-3", field="territory")


def _remuster(op: Operation, camp: Camp, territory: Territory | None) -> None:
    """In Movement too, since the warband may be drawn up for a friendly game."""
    for ground in filter(None, dict.fromkeys([camp.force.territory, territory])):
        engaged.remuster(op, ground)
