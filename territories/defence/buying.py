"""DIP-2: spending the territory fund on a territory, and letting its defenders go."""

from dataclasses import replace
from uuid import UUID

from campaign import ledger
from campaign.models import Campaign, Phase, Player, Turn
from campaign.operations import Operation
from campaign.timing import why_not_in
from rulebook import roster as values
from rulebook.defence import hirelings, units, works
from rulebook.defence.units import Piece
from rulebook.dice import Rolled
from rulebook.refusal import Refusal
from rulebook.scenarios.entries import Scenario
from rulebook.warbands.costs import cost, cost_receipt
from rulebook.wording import counted, listed
from territories.boards import load_board
from territories.defence.garrisons import GUARDS
from territories.forces import comrades, remove_forces, station
from territories.models import Enhancement, Force, Territory
from warbands import rosters
from warbands.cards import gear_notes
from warbands.models import Roster, Warrior


def why_shut(campaign: Campaign, turn: Turn | None) -> str:
    """Why nothing can be bought just now. Empty if it can."""
    return why_not_in(Phase.DIPLOMACY, campaign, turn, "Defences are bought and disbanded in Diplomacy")


def owned(op: Operation, player: Player, territory: Territory) -> Territory:
    territory = op.reload(territory)
    if territory.owner_id != player.pk:
        raise Refusal(f"{territory} does not belong to {player}.", "DIP-2")
    return territory


def buy_unit(
    op: Operation, player: Player, territory: Territory, unit_key: str, models: int, gear: list[Piece], name: str = ""
) -> Force:
    player, territory = _shopping(op, player, territory)
    catalogue = op.ruleset.catalogue
    recruits = units.raise_unit(player.list_key, catalogue, unit_key, models, gear)
    unit = catalogue.unit(player.list_key, unit_key)
    if problem := units.room_problem(load_board(op.campaign), territory.key, player.key, unit, models, op.ruleset):
        raise Refusal(problem, "DEF-4")
    group = replace(recruits.active[0], name=units.defender_name(name, unit.called(2), comrades(player)))
    line = cost_receipt(recruits, catalogue)[0]
    _pay(op, player, line.amount, f"Raised {group.name} in {territory}", "DEF-1", line.detail)
    who = f"{models} {unit.called(models)}" + (f" ({group.name})" if group.name != unit.called(2) else "")
    arms = _gear_in_words(op, tuple(item for item in group.items if not item.free))
    text = f"{player} raised {who}{f' with {arms}' if arms else ''} in {territory}, for {line.amount} gc."
    op.log(text, "DEF-1", icon="shield")
    return _station(op, player, territory, group)


def equip_unit(op: Operation, player: Player, territory: Territory, force_id: UUID, gear: list[Piece]) -> None:
    player, territory = _shopping(op, player, territory)
    force = _guard(op, player, territory, force_id)
    if force.kind == Force.Kind.HIRED:
        raise Refusal("A hired defender brings his own gear, and takes no other.", "DEF-5")
    if not gear:
        raise Refusal("Tick the gear that you want to buy.")
    before = rosters.read(force.roster)
    after = units.arm(before, op.ruleset.catalogue, gear)
    group, gold = after.active[0], cost(after) - cost(before)
    bought = group.items[-len(gear) :]
    detail = f"{group.models} × ({' + '.join(f'{item.name} {item.paid}' for item in bought)})"
    _pay(op, player, gold, f"Equipped {group.name} in {territory}", "DEF-1", detail)
    rosters.store(op, force.roster, after)
    arms = _gear_in_words(op, bought)
    op.log(f"{player} equipped {group.name} in {territory} with {arms}, for {gold} gc.", "DEF-1", icon="sword")


def hire_defender(op: Operation, player: Player, territory: Territory, key: str, kit: int = 0) -> Force:
    player, territory = _shopping(op, player, territory)
    catalogue = op.ruleset.catalogue
    hired = Force.objects.filter(player=player, territory=territory, kind=Force.Kind.HIRED).values("roster")
    here = set(Warrior.objects.filter(roster__in=hired, status="active").values_list("unit", flat=True))
    hireling = hirelings.hire(catalogue, player.list_key, key, kit, here)
    hireling = replace(hireling, name=units.defender_name("", hireling.name, comrades(player)))
    _pay(op, player, hireling.paid, f"Hired {hireling.name} for {territory}", "DEF-5")
    dice: list[Rolled] = []

    def d6(throw: int) -> int:
        # Keyed by the place, so that dismissing him and hiring again does not roll again.
        dice.append(op.roll("D6", f"{player.key}/territory-{territory.key}/{key}/spell-{throw}"))
        return dice[-1].total

    hireling = hirelings.with_spells(hireling, catalogue, d6)
    spells = f" He knows {listed(spell.name for spell in hireling.traits)}." if hireling.traits else ""
    text = f"{player} hired {hireling.name} to defend {territory}, for {hireling.paid} gc.{spells}"
    op.log(text, "DEF-5", dice=dice, icon="hired")
    return _station(op, player, territory, hireling)


def dismiss(op: Operation, player: Player, territory: Territory, force_id: UUID) -> None:
    """Nothing is paid back, and their gear goes with them."""
    player, territory = _shopping(op, player, territory)
    force = _guard(op, player, territory, force_id)
    if force.kind == Force.Kind.HIRED:
        op.log(f"{player} dismissed {force.roster}, who defended {territory}.", "DEF-5", icon="retreat")
    else:
        models = counted(rosters.read(force.roster).models, "model")
        op.log(f"{player} disbanded {force.roster} ({models}) in {territory}.", "DEF-1", icon="retreat")
    remove_forces(op, [force])


def build(op: Operation, player: Player, territory: Territory, kind: str, scenario: str = "") -> None:
    player, territory = _shopping(op, player, territory)
    if (entry := op.ruleset.terrain.enhancements.get(kind)) is None:
        raise Refusal("This campaign has no such enhancement.")
    if problem := works.building_problem(kind, load_board(op.campaign).territories[territory.key], op.ruleset):
        raise Refusal(problem, entry.rule)
    gold = works.price(kind, op.ruleset)
    if kind == works.PINNED:
        chosen = pin_scenario(op, territory, scenario)
        text = f"{player} pinned {chosen.name} as the scenario of {territory}, for {gold} gc."
    else:
        op.create(Enhancement(territory=territory, kind=kind))
        text = f"{player} enhanced {territory}: {entry.name}, for {gold} gc."
    _pay(op, player, gold, f"{entry.name} in {territory}", entry.rule)
    op.log(text, entry.rule, icon=f"enh-{kind}")


def pin_scenario(op: Operation, territory: Territory, key: str) -> Scenario:
    """ENH-2, in place of any that is pinned there. The caller sees to the price."""
    pin = territory.enhancements.filter(kind=works.PINNED).first()
    chosen = works.scenario_to_pin(key, pin.scenario if pin else "", op.ruleset)
    if pin:
        op.change(pin, scenario=chosen.key)
    else:
        op.create(Enhancement(territory=territory, kind=works.PINNED, scenario=chosen.key))
    return chosen


def _shopping(op: Operation, player: Player, territory: Territory) -> tuple[Player, Territory]:
    if shut := why_shut(op.campaign, op.turn):
        raise Refusal(shut, "DIP-2")
    return op.reload(player), owned(op, player, territory)


def _guard(op: Operation, player: Player, territory: Territory, force_id: UUID) -> Force:
    here = Force.objects.filter(player=player, territory=territory, kind__in=GUARDS, roster__warriors__status="active")
    if (force := here.filter(pk=force_id).select_related("roster").first()) is None:
        raise Refusal(f"Those defenders are no longer in {territory}.")
    op.rely_on(force)
    return force


def _gear_in_words(op: Operation, items: tuple[values.Item, ...]) -> str:
    return listed(note.name for note in gear_notes(items, op.ruleset.catalogue))


def _pay(op: Operation, player: Player, gold: int, reason: str, rule: str, detail: str = "") -> None:
    ledger.enter(op, ledger.fund_of(player), reason, gold=-gold, detail=detail, rule=rule)


def _station(op: Operation, player: Player, territory: Territory, warrior: values.Warrior) -> Force:
    # A newcomer may owe his place to those who are here (Goblins to Orcs), and to those who left (their room and
    # their number), so neither can be undone under him.
    garrisons = Warrior.objects.filter(roster__player=player, roster__kind=Roster.Kind.GARRISON)
    op.rely_on(*garrisons.filter(roster__forces__territory=territory), *garrisons.filter(status="gone"))
    return station(op, player, territory, warrior)
