"""Drawing up a battle's sides from the forces on the ground, or from the warbands that agreed to a friendly."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import Max

from campaign import prompts
from campaign.models import Player, Prompt
from campaign.operations import Operation
from rulebook.outcome import Part
from rulebook.roster import Warrior
from rulebook.scenarios.forces import Force, Lineup
from rulebook.scenarios.muster import muster_force, old_wounds, told_apart, wound_flares
from rulebook.steps import Question
from rulebook.warbands.rating import rating
from scenarios.eve import on_the_eve
from scenarios.freedom import rely_on_being_free
from scenarios.models import Battle, Participant, Side
from scenarios.muster_rolls import MusterRoll, muster_rolls
from territories.models import Force as ForceRow
from territories.models import Territory
from warbands.models import Roster

OLD_WOUND = "scenarios.old-wound"
_PARTS: dict[str, Part] = {"warband": "warband", "hero": "lent-heroes", "defence": "garrison", "hired": "garrison"}
_ORDER = ("warband", "lent-heroes", "garrison")


@dataclass(frozen=True)
class Contingent:
    """What one roster brings to a battle."""

    roster: Roster
    part: Part = "warband"
    heroes: tuple[int, ...] = ()  # those who were lent, by warrior number


Present = dict[Player, list[Contingent]]


def next_battle_number(op: Operation) -> int:
    return 1 + (Battle.objects.filter(campaign=op.campaign).aggregate(last=Max("number"))["last"] or 0)


def on_the_ground(op: Operation, territory: Territory) -> Present:
    return on_each_ground(op, [territory])[territory.pk]


def on_each_ground(op: Operation, territories: Collection[Territory]) -> dict[UUID, Present]:
    """COM-1: all that each player has there, warbands first. A hero lent to where his warband stands fights in it."""
    rows = list(ForceRow.objects.filter(territory__in=territories).select_related("player", "roster", "hero"))
    op.rely_on(*rows)
    rows.sort(key=lambda row: (_ORDER.index(_PARTS[row.kind]), row.roster.number))
    found: dict[UUID | None, dict[Player, dict[Roster, Contingent]]] = defaultdict(lambda: defaultdict(dict))
    for row in rows:
        own = found[row.territory_id][row.player]
        contingent = own.setdefault(row.roster, Contingent(row.roster, _PARTS[row.kind]))
        if row.hero and contingent.part == "lent-heroes":
            own[row.roster] = replace(contingent, heroes=(*contingent.heroes, row.hero.number))
    return {each.pk: {player: list(own.values()) for player, own in found[each.pk].items()} for each in territories}


def draw_up(op: Operation, sides: Sequence[tuple[Side, Sequence[Contingent]]]) -> None:
    """Store each side, new or not, with these participants in place of any that it had."""
    everyone = [each for _, contingents in sides for each in contingents]
    rolls = muster_rolls(op, (each.roster for each in everyone))
    rely_on_being_free(op, *(each.roster for each in everyone if each.part == "warband"))
    old = list(Participant.objects.filter(side__in=[side for side, _ in sides if not side._state.adding]))
    ratings, participants = [], []
    for side, contingents in sides:
        mustered = _line_up(op, side.battle, contingents, [each for each in old if each.side_id == side.pk], rolls)
        lineup = Lineup(side.player.seat, told_apart([force for _, force in mustered]), side.defends, side.player.name)
        if side._state.adding:
            side.rating = lineup.rating
        else:
            ratings.append((side, {"rating": lineup.rating}))
        participants += [
            Participant(side=side, roster=roster, position=position, muster=force.as_json())
            for position, ((roster, _), force) in enumerate(zip(mustered, lineup.forces, strict=True))
        ]
    op.change_many(ratings)
    op.create_many(side for side, _ in sides if side._state.adding)
    op.delete_many(old)
    op.create_many(participants)


def _line_up(
    op: Operation,
    battle: Battle,
    contingents: Sequence[Contingent],
    old: list[Participant],
    rolls: dict[UUID, MusterRoll],
) -> list[tuple[Roster, Force]]:
    """One side's forces. A roll that the eve of battle outdates is read again, into `rolls`."""
    tested = {
        fighter.key
        for participant in old
        for fighter in Force.from_json(participant.muster).warriors
        if not fighter.lent
    }
    for each in contingents:
        is_new = not any(participant.roster_id == each.roster.pk for participant in old)
        has_an_eve = each.part != "garrison" and is_new and not battle.occasion
        if has_an_eve and on_the_eve(op, battle, rolls[each.roster.pk], each.heroes):
            rolls.update(muster_rolls(op, [each.roster]))
    mustered = [(each.roster, _muster(op, battle, each, rolls[each.roster.pk], tested)) for each in contingents]
    return [(roster, force) for roster, force in mustered if force.warriors] or mustered


def _muster(op: Operation, battle: Battle, contingent: Contingent, roll: MusterRoll, tested: Collection[str]) -> Force:
    """`tested` are the fighters whose old wounds the chronicle has told of already. The roll comes out the same."""
    row, whole, catalogue = roll.row, roll.value, op.ruleset.catalogue
    prefix = f"{row.player.seat}-{row.number}"
    roster, lent = whole, _lent_elsewhere(op, battle, roll.detached) if contingent.part == "warband" else {}
    if contingent.part == "lent-heroes":
        roster = replace(whole, warriors=tuple(hero for hero in whole.warriors if hero.number in contingent.heroes))
    flared = [
        warrior.number
        for warrior in old_wounds(roster)
        if warrior.number not in lent
        and _wound_flares(op, battle, row, warrior, quietly=f"{prefix}-{warrior.number}" in tested)
    ]
    units = {warrior.number: catalogue.unit(roster.list_key, warrior.unit).name for warrior in roster.active}
    spells = {key for key, spell in catalogue.spells.items() if not catalogue.spell_lists[spell.spell_list].prayers}
    qualities = {warrior.number: catalogue.qualities(roster.list_key, warrior) for warrior in roster.active}
    whole_rating = rating(whole, catalogue)
    rated = whole_rating if roster is whole else rating(roster, catalogue)
    force = muster_force(roster, prefix, rated, units, flared, lent, spells, qualities)
    return replace(force, part=contingent.part, whole_rating=whole_rating, roster=row.number)


def _lent_elsewhere(op: Operation, battle: Battle, rows: list[ForceRow]) -> Mapping[int, str]:
    """WAR-3: where each absent hero is, by warrior number."""
    op.rely_on(*rows)
    return {row.hero.number: str(row.territory) for row in rows if row.hero and row.territory != battle.territory}


def _wound_flares(op: Operation, battle: Battle, roster: Roster, warrior: Warrior, *, quietly: bool) -> bool:
    key = f"{battle.key}/{roster.key}/warrior-{warrior.number}/old-battle-wound"
    if asked := Prompt.objects.filter(subject=battle.pk, key=key).first():
        op.rely_on(asked)
        return asked.answer is not None and wound_flares(asked.answer[0])
    if op.ruleset.settings.dice == "real" and not quietly:
        text = f"{warrior.name} has an old battle wound, and sits out {battle} on a 1."
        question = Question("old-wound", "roll", text, "POST-2", "D6")
        prompts.ask(op, roster.player, question, key=key, url=battle.get_absolute_url(), task=OLD_WOUND, subject=battle)
        return False
    rolled = op.roll("D6", key)
    flares = wound_flares(rolled.total)
    if not quietly:
        effect = "kept its bearer out of" if flares else "gave no trouble before"
        text = f"The old wound of {warrior.name} ({roster}) {effect} {battle}."
        op.log(text, dice=[rolled], icon="wound", topic=battle.topic)
    return flares
