"""Starting a campaign from the position that its organiser has written down (TER-4)."""

from collections.abc import Iterator

from campaign import ledger
from campaign.models import Campaign, Player, Status
from campaign.operations import Operation
from rulebook import roster as values
from rulebook.defence import units, works
from rulebook.refusal import Refusal, objection
from rulebook.ruleset import Ruleset
from rulebook.wording import counted, listed
from territories import forces
from territories.boards import Survey, survey
from territories.models import Enhancement, Force, Territory
from turns import starting
from turns.models import Position
from turns.phases import open_turn
from turns.under_way.position import Ground, Guard, Written, read
from warbands import rosters

ALREADY_UNDER_WAY = "It was already under way."


def defenders(guard: Guard, list_key: str, rules: Ruleset) -> values.Warrior:
    return units.granted(list_key, rules.catalogue, guard.unit, guard.models, guard.gear, guard.experience)


def obstacles(campaign: Campaign, written: Written, rows: Survey) -> Iterator[str]:
    """The map, the lists or the rules may all have changed since the position was written."""
    if refusal := starting.obstacle(campaign):
        yield refusal.message
    settings = campaign.ruleset.settings
    if settings.victory.turns and written.turn > settings.victory.turns:
        yield f"The campaign is set to end after turn {settings.victory.turns}. Lengthen it in Settings."
    if not settings.has_map:
        return
    camps: dict[Territory, Player] = {}
    for player in rows.players.values():
        if (camp := written.camp_of(player, rows)) is None:
            yield f"{player} has no land, and nowhere for the warband to stand."
        elif (holder := written.owner_of(camp, rows) or camps.setdefault(camp, player)) != player:
            yield f"{player} and {holder} would both be in {camp}. Start from a moment when no battle is pending."
    for territory in rows.territories.values():
        yield from _faults(territory, written.ground(territory), written.owner_of(territory, rows), campaign.ruleset)


def _faults(territory: Territory, ground: Ground, owner: Player | None, rules: Ruleset) -> Iterator[str]:
    if ground.guards and owner is None:
        yield f"{territory} has a garrison, and nobody holds it."
    elif owner:
        for guard in ground.guards:
            if refusal := objection(defenders, guard, owner.list_key, rules):
                yield f"Part of the garrison of {territory} is not for {owner} to have. {refusal.message}"
    if set(ground.enhancements) - set(rules.terrain.enhancements):
        yield f"{territory} has an enhancement that is no longer in the rules."
    if works.PINNED in ground.enhancements and objection(works.scenario_to_pin, ground.scenario, "", rules):
        yield f"The scenario pinned in {territory} is not on this campaign's table."


def take_up(op: Operation) -> None:
    written, rows = read(op.campaign), survey(op.campaign)
    if obstacle := next(obstacles(op.campaign, written, rows), None):
        raise Refusal(obstacle, "TER-4")
    op.record.closes_phase = True
    # As a ruling with its reason, so that the audit knows who waived the limits.
    op.log(f"{op.actor} started the campaign at turn {written.turn}. Reason: {ALREADY_UNDER_WAY}", icon="gavel")
    if op.ruleset.settings.has_map:
        for player in rows.players.values():
            _settle(op, player, written, rows)
        for territory in rows.territories.values():
            _build(op, territory, written.ground(territory), written.owner_of(territory, rows))
    op.delete_many(Position.objects.filter(campaign=op.campaign))
    op.change(op.campaign, status=Status.RUNNING, overdue="")
    open_turn(op, written.turn)


def _settle(op: Operation, player: Player, written: Written, rows: Survey) -> None:
    land, camp = written.land_of(player, rows), written.camp_of(player, rows)
    op.change_many((territory, {"owner": player}) for territory in land)
    for roster in rosters.warbands_of(op.campaign).filter(player=player):
        forces.place(op, roster, camp, Force.Kind.WARBAND)
    ledger.enter(op, ledger.fund_of(player), "Brought forward", gold=written.seat(player).fund, rule="TER-4")
    held = listed(territory.name for territory in land) or "no land"
    op.log(f"{player} started from {camp}, holding {held}.", "TER-4", icon="flag", signed=False)


def _build(op: Operation, territory: Territory, ground: Ground, owner: Player | None) -> None:
    op.create_many(
        Enhancement(territory=territory, kind=kind, scenario=ground.scenario if kind == works.PINNED else "")
        for kind in ground.enhancements
    )
    if owner is None or not ground.guards:
        return
    for guard in ground.guards:
        forces.station_unnamed(op, owner, territory, defenders(guard, owner.list_key, op.ruleset))
    models = counted(sum(guard.models for guard in ground.guards), "model")
    op.log(f"{territory} started with a garrison of {models}.", icon="shield", signed=False)
