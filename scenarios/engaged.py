"""What the rest of the game must know of battles under way, and how it changes who is in one."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from django.db.models import Q

from campaign.models import Player, Status, Turn
from campaign.operations import Operation
from campaign.work import work_task
from rulebook.postbattle.sequence import SALE
from rulebook.refusal import Refusal
from rulebook.scenarios.forces import Fighter, Force
from rulebook.wording import counted, listed
from scenarios import preparing
from scenarios.choosing import ask_afresh
from scenarios.engagements import Engagement, engagements, under_lock
from scenarios.engagements.order import is_on_the_table, may_change_warriors
from scenarios.models import Battle, Participant, PostBattle, Side
from scenarios.mustering import OLD_WOUND, Contingent, draw_up, on_the_ground
from territories.models import Territory
from warbands.models import Roster


def why_in_battle(roster: Roster) -> str:
    """A sentence from when the warband's battle opens until it has a result, and otherwise nothing."""
    return _in_battle({roster.pk: roster}).get(roster.pk, "")


def why_engaged(roster: Roster, *, counting_sale: bool = True) -> str:
    """The same, until its post-battle sequence ends."""
    return engaged_among([roster], counting_sale=counting_sale).get(roster.pk, "")


def engaged_among(rosters: Iterable[Roster], *, counting_sale: bool = True) -> dict[UUID, str]:
    """`why_engaged`, for each of them that is."""
    by_id = {roster.pk: roster for roster in rosters}
    causes = _in_battle(by_id)
    unfinished = PostBattle.objects.filter(roster__in=by_id.keys() - causes.keys(), sequence__done=False)
    for post_battle in unfinished.select_related("sequence").prefetch_related("battle__territory"):
        roster = by_id[post_battle.roster_id]
        if not post_battle.only_sale_left:
            causes.setdefault(roster.pk, f"{roster} has not finished the post-battle sequence of {post_battle.battle}.")
        elif counting_sale:
            left = (
                "say how much wyrdstone it sells" if post_battle.sequence.queue[0]["key"] == SALE else "pay its upkeep"
            )
            sale = f"{roster} has yet to {left} after {post_battle.battle}"
            causes.setdefault(roster.pk, f"{sale}. Its player is asked on the campaign’s home page.")
    return causes


def _in_battle(by_id: Mapping[UUID, Roster]) -> dict[UUID, str]:
    fighting = Participant.objects.filter(
        roster__in=by_id,
        side__conceded=False,
        side__battle__state__in=(Battle.State.OPEN, Battle.State.DISPUTED),
        campaign__status=Status.RUNNING,
    )
    # As a filter, the part would have SQLite parse the muster of every battle that they ever fought.
    found = fighting.reverse().values_list("roster", "side__battle", "muster__part")
    battle_of = {roster: battle for roster, battle, part in found if part == "warband"}
    battles = Battle.objects.select_related("territory").in_bulk(battle_of.values()) if battle_of else {}
    return {pk: f"{by_id[pk]} is in {battles[battle]}, which has no result yet." for pk, battle in battle_of.items()}


def has_begun(turn: Turn, territory: Territory) -> bool:
    """WAR-3: the app learns that a game is under way from its first sheet, or from its result."""
    battles = Battle.objects.filter(turn=turn, territory=territory)
    return battles.filter(Q(state=Battle.State.SETTLED) | Q(sides__sheet__isnull=False)).exists()


def remuster(op: Operation, territory: Territory) -> None:
    """Draw up that ground's battle again if it has not begun, and the games off the map of those with forces there."""
    present = on_the_ground(op, territory)
    for found in engagements(op.campaign, turn=op.turn):
        if not found.unplayed:
            continue
        if found.battle.territory == territory:
            _redraw(op, under_lock(op, found.battle), present)
        elif not found.battle.territory and any(map(found.party, (*present, op.reload(territory).owner))):
            _redraw(op, under_lock(op, found.battle), _as_agreed(found))


def catch_up(op: Operation, post_battle: PostBattle) -> None:
    """GAME-3: once a sequence has done with a roster's warriors, its battles yet to begin are drawn up afresh."""
    if may_change_warriors(post_battle):
        return
    roster = post_battle.roster_id
    for found in engagements(op.campaign, state=Battle.State.OPEN, sides__participants__roster=roster):
        present = _as_agreed(found)
        if found.unplayed and not is_on_the_table(found.battle) and all(map(_can_be_mustered, present.values())):
            _redraw(op, under_lock(op, found.battle), present)


def _can_be_mustered(contingents: list[Contingent]) -> bool:
    """A warband that has broken up meanwhile fights this last battle as it was drawn up."""
    return all(each.roster.kind != Roster.Kind.DISBANDED for each in contingents)


@work_task(OLD_WOUND)
def heed_old_wound(op: Operation, battle_id: UUID) -> None:
    """A real die has been thrown for one, so its bearer may have to leave the line."""
    for found in engagements(op.campaign, pk=battle_id):
        if found.unplayed:
            ground = found.battle.territory
            _redraw(op, under_lock(op, found.battle), on_the_ground(op, ground) if ground else _as_agreed(found))


def _as_agreed(engagement: Engagement) -> dict[Player, list[Contingent]]:
    """The same rosters, in the same parts."""
    return {
        party.player: [
            Contingent(each.roster, force.part, _lent_heroes(force))
            for each, force in zip(party.side.participants.all(), party.drawn_up.forces, strict=True)
        ]
        for party in engagement.playing
    }


def _lent_heroes(force: Force) -> tuple[int, ...]:
    return tuple(hero.number for hero in force.warriors) if force.part == "lent-heroes" else ()


def _redraw(op: Operation, before: Engagement, present: Mapping[Player, list[Contingent]]) -> None:
    battle, chooser = before.battle, before.chooser.player
    conceded = {party.player for party in before.parties if party.side.conceded}
    playing = [player for player in present if player not in conceded]
    if len(playing) < 2:
        raise Refusal(f"That would leave only one side in {battle}. Concede it instead.", "COM-6")
    for party in before.playing:
        if party.player not in playing:
            op.delete_many([*party.side.participants.all(), party.side])
    sides = {party.player: party.side for party in before.parties}
    drawn_up = []
    for player in playing:
        defends = battle.territory is not None and battle.territory.owner_id == player.pk
        side = sides.get(player) or Side(battle=battle, player=player, defends=defends, position=len(sides))
        drawn_up.append((side, present[player]))
    draw_up(op, drawn_up)
    in_order = Side.objects.filter(battle=battle).order_by("-defends", "position")
    op.change_many((side, {"position": position}) for position, side in enumerate(in_order))

    after = under_lock(op, battle)
    if _who_fights(after) != _who_fights(before):
        strengths = listed(f"{side.name} with {counted(side.models, 'model')}" for side in after.muster.sides)
        op.log(f"The sides of {battle} are now {strengths}.", "COM-1", icon="battle", topic=battle.topic)
        if after.scenario:
            preparing.begin(op, battle)
    if not after.scenario and after.chooser.player != chooser:
        ask_afresh(op, after)


def _who_fights(engagement: Engagement) -> list[tuple[int, tuple[Fighter, ...]]]:
    """A change to anything else, such as a rating, is no reason to make the set-up's choices again."""
    return [(side.number, side.fighters) for side in engagement.muster.sides]
