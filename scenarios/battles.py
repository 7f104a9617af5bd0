"""What the turn needs of battles: opening them, what they hold up, and who won."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Max

from campaign.models import Player, Status, Turn
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.roster import Warrior
from rulebook.scenarios.muster import Force, muster_force, old_wounds, wound_flares
from rulebook.warbands.rating import rating
from rulebook.wording import listed
from scenarios.choosing import roll_scenario
from scenarios.engagements import Engagement, Party, engagements, under_lock
from scenarios.models import Battle, Participant, Side
from scenarios.postbattle import sequence
from scenarios.results import close_unplayed
from territories.models import Territory
from warbands import rosters
from warbands.models import Roster
from warbands.models import Warrior as WarriorRow


@dataclass(frozen=True)
class Holdup:
    """Something left to do, who can do it, and where."""

    text: str
    players: tuple[Player, ...]
    url: str
    unplayed: bool = False  # the organiser may close Combat all the same, and `draw_unplayed` settles it


def open_battle(op: Operation, territory: Territory, defender: Player | None, attackers: list[Player]) -> Battle:
    """COM-1: each player brings the warbands that stand in the territory. Their order breaks ties of rating."""
    players = [defender, *attackers] if defender else attackers
    if op.turn is None or len(set(players)) < max(2, len(players)):
        raise Refusal(f"A battle for {territory} needs a turn under way and two or more different players.", "COM-1")
    last = Battle.objects.filter(campaign=op.campaign).aggregate(last=Max("number"))["last"] or 0
    battle = op.create(Battle(turn=op.turn, number=last + 1, territory=territory))
    present = Roster.objects.filter(forces__territory=territory, forces__kind="warband").select_related("player")
    warbands = {player: list(present.filter(player=player)) for player in players}
    if missing := [player.name for player, brought in warbands.items() if not brought]:
        raise Refusal(f"There is no warband of {listed(missing)} in {territory}.", "COM-1")
    names = listed(listed(roster.name for roster in brought) for brought in warbands.values())
    op.log(f"{names} met in battle for {territory}.", "COM-1", icon="battle", headline=True, topic=battle.topic)
    for position, (player, brought) in enumerate(warbands.items()):
        forces = [_muster(op, battle, roster) for roster in brought]
        total = sum(force.rating for force in forces)
        side = op.create(
            Side(battle=battle, player=player, position=position, defends=player == defender, rating=total)
        )
        op.create_many(
            Participant(side=side, roster=roster, position=roster.number, muster=force.as_json())
            for roster, force in zip(brought, forces, strict=True)
        )
    engagement = under_lock(op, battle)
    roll_scenario(op, engagement)
    return engagement.battle


def _muster(op: Operation, battle: Battle, row: Roster) -> Force:
    op.rely_on(row, *WarriorRow.objects.filter(roster=row))
    roster, catalogue = rosters.read(row), op.ruleset.catalogue
    flared = [warrior.number for warrior in old_wounds(roster) if _wound_flares(op, battle, row, warrior)]
    units = {warrior.number: catalogue.unit(roster.list_key, warrior.unit).name for warrior in roster.active}
    return muster_force(roster, f"{row.player.seat}-{row.number}", rating(roster, catalogue), units, flared)


def _wound_flares(op: Operation, battle: Battle, roster: Roster, warrior: Warrior) -> bool:
    rolled = op.roll("D6", f"{battle.key}/{roster.key}/warrior-{warrior.number}/old-battle-wound")
    flares = wound_flares(rolled.total)
    effect = "kept its bearer out of" if flares else "gave no trouble before"
    text = f"The old wound of {warrior.name} ({roster}) {effect} {battle}."
    op.log(text, dice=[rolled], icon="wound", topic=battle.topic)
    return flares


def holdups(turn: Turn) -> list[Holdup]:
    """COM-7: what stops Combat from closing."""
    return [holdup for engagement in engagements(turn.campaign, turn=turn) for holdup in holdups_of(engagement)]


def holdups_of(engagement: Engagement) -> Iterator[Holdup]:
    battle = engagement.battle
    if not engagement.settled:
        players = tuple(party.player for party in engagement.awaited)
        text = f"The {battle.name} has no result. {engagement.standing}"
        yield Holdup(text, players, battle.get_absolute_url(), engagement.unplayed)
    for post_battle in engagement.post_battles:
        if sequence.holds_up_combat(post_battle):
            text = f"The post-battle sequence of {post_battle.roster} is not finished."
            yield Holdup(text, (post_battle.side.player,), post_battle.sequence.url)


def progress(turn: Turn) -> dict[Player, tuple[str, bool]]:
    """For each player with a battle: how far they have got, and whether the turn waits on them."""
    found: dict[Player, tuple[str, bool]] = {}
    for engagement in engagements(turn.campaign, turn=turn):
        for party in engagement.parties:
            if not found.get(party.player, ("", False))[1]:
                found[party.player] = _progress(engagement, party)
    return found


def _progress(engagement: Engagement, party: Party) -> tuple[str, bool]:
    if engagement.settled or party.side.conceded:
        rolling = any(sequence.holds_up_combat(each) for each in party.side.post_battles.all())
        return ("Post-battle", True) if rolling else ("Done", False)
    if party not in engagement.awaited:
        return ("Sheet filed" if party.report else "Awaits scenario", False)
    if engagement.scenario is None:
        return ("To choose", True)
    return ("Disputed" if engagement.disputed else "To play" if engagement.unplayed else "To confirm", True)


def draw_unplayed(op: Operation) -> None:
    """COM-6: every battle of this turn for which nobody has filed a sheet is a draw."""
    for engagement in engagements(op.campaign, turn=op.turn):
        if engagement.unplayed:
            close_unplayed(op, under_lock(op, engagement.battle), None)


def winners(turn: Turn) -> dict[int, Player]:
    """COM-2: by territory number. A battle that is drawn, or has no result yet, is left out."""
    return dict(_by_territory(turn, won=True))


def concessions(turn: Turn) -> dict[int, list[Player]]:
    """COM-6: by territory number. A side that conceded has lost, even if those who played on drew."""
    conceded: dict[int, list[Player]] = {}
    for number, player in _by_territory(turn, conceded=True):
        conceded.setdefault(number, []).append(player)
    return conceded


def _by_territory(turn: Turn, **filters: bool) -> list[tuple[int, Player]]:
    sides = Side.objects.filter(battle__turn=turn, battle__parent=None, **filters)
    return [
        (side.battle.territory.number, side.player)
        for side in sides.select_related("player", "battle__territory")
        if side.battle.territory
    ]


def todo(player: Player) -> list[Holdup]:
    """The data sheets that wait on a player. A scenario to choose and post-battle rolls are prompts, listed as such."""
    unsettled = {"state__in": [Battle.State.OPEN, Battle.State.DISPUTED], "campaign__status": Status.RUNNING}
    return [
        Holdup(next_step(engagement, party), (player,), party.sheet_url, engagement.unplayed)
        for engagement in engagements(player.campaign, sides__player=player, **unsettled)
        for party in engagement.awaited
        if party.player == player and engagement.scenario
    ]


def next_step(engagement: Engagement, party: Party) -> str:
    """For a side whose sheet is awaited."""
    battle = engagement.battle
    if engagement.disputed:
        return f"The data sheets of {battle} disagree. Correct yours, or accept another."
    if engagement.filed:
        return f"Confirm the data sheet that {engagement.filed[0][0].player} filed for {battle}."
    if not engagement.unplayed:
        return f"File your data sheet for {battle}, whose scenario has changed."
    enemies = listed(other.lineup.name for other in engagement.playing if other is not party)
    return f"Play {battle} against {enemies}, then file your data sheet."
