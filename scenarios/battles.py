"""What the turn needs of battles: opening them, what they hold up, and who won."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaign.addresses import address_of
from campaign.models import Player, Status, Turn
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.scenarios.forces import side_name
from rulebook.wording import listed
from scenarios import friendlies, sequels
from scenarios.choosing import roll_scenario
from scenarios.engagements import Engagement, Party, engagements, under_lock
from scenarios.games import Games
from scenarios.holdups import Holdup
from scenarios.models import Battle, PostBattle, Side
from scenarios.mustering import Present, draw_up, next_battle_number, on_each_ground
from scenarios.postbattle import sequence
from scenarios.results import close_unplayed, lapse
from scenarios.unplayed.awaiting import as_a_stand_in, instead_of_playing
from territories.models import Enhancement, Territory

FRIENDLY_TO_PLAY = "Friendly to play"
_IF_UNPLAYED: dict[str, str] = {
    Battle.Occasion.RESCUE: "If it is never played, it fails.",
    Battle.Occasion.AMBUSCADE: "If it is never played, nothing changes hands.",
}


class Collision(NamedTuple):
    territory: Territory
    defender: Player | None
    attackers: list[Player]

    @property
    def players(self) -> list[Player]:
        return [self.defender, *self.attackers] if self.defender else self.attackers


def open_battles(op: Operation, collisions: Sequence[Collision]) -> list[Battle]:
    """COM-1: each player brings all that they have in the territory. Their order breaks ties of rating."""
    grounds = [each.territory for each in collisions]
    present, first = on_each_ground(op, grounds), next_battle_number(op)
    built = list(Enhancement.objects.filter(territory__in=grounds).order_by("kind"))
    op.rely_on(*built)
    opened, sides = [], []
    for number, collision in enumerate(collisions, first):
        forces = present[collision.territory.pk]
        battle = _join(op, collision, forces, number)
        battle.enhancements = [each.kind for each in built if each.territory_id == collision.territory.pk]
        opened.append(battle)
        sides += [
            (Side(battle=battle, player=player, position=place, defends=player == collision.defender), forces[player])
            for place, player in enumerate(collision.players)
        ]
    op.create_many(opened)
    draw_up(op, sides)
    found = engagements(op.campaign, number__gte=first)
    for engagement in found:
        roll_scenario(op, engagement)
    return [engagement.battle for engagement in found]


def _join(op: Operation, collision: Collision, present: Present, number: int) -> Battle:
    territory, players = collision.territory, collision.players
    if op.turn is None or len(set(players)) < max(2, len(players)):
        raise Refusal(f"A battle for {territory} needs a turn under way and two or more different players.", "COM-1")
    if missing := [player.name for player in players if player not in present]:
        raise Refusal(f"There is no force of {listed(missing)} in {territory}.", "COM-1")
    battle = Battle(turn=op.turn, number=number, territory=territory)
    names = " against ".join(
        side_name(player.name, [each.roster.name for each in present[player] if each.part == "warband"])
        for player in players
    )
    op.log(f"Battle was joined for {territory}: {names}.", "COM-1", icon="battle", headline=True, topic=battle.topic)
    return battle


def holdups(turn: Turn, games: Games | None = None) -> list[Holdup]:
    """COM-7: what stops Combat from closing."""
    games = games or Games(turn)
    return [*(holdup for engagement in games.engagements for holdup in holdups_of(engagement)), *games.sequels]


def holdups_of(engagement: Engagement) -> Iterator[Holdup]:
    battle = engagement.battle
    if not engagement.settled and not engagement.may_lapse:
        players = tuple(party.player for party in engagement.awaited)
        text = f"The {battle.name} has no result. {engagement.standing}"
        if engagement.unplayed and battle.occasion:
            text += f" {_IF_UNPLAYED[battle.occasion]}"
        yield Holdup(text, players, battle.get_absolute_url(), engagement.unplayed)
    for post_battle in engagement.post_battles:
        if _has_more_to_do(post_battle):
            text = f"The post-battle sequence of {post_battle.whose} is not finished."
            yield Holdup(text, (post_battle.side.player,), post_battle.sequence.url, action="Open the sequence")


def _has_more_to_do(post_battle: PostBattle) -> bool:
    """One that waits for another battle or sequence (WAR-3) leaves it to that one to hold up Combat."""
    return sequence.holds_up_combat(post_battle) and not sequence.waiting_for(post_battle)


def progress(turn: Turn, games: Games | None = None) -> dict[Player, tuple[str, bool]]:
    """For each player with a battle: how far they have got, and whether the turn waits on them."""
    found: dict[Player, tuple[str, bool]] = {}
    games = games or Games(turn)
    for engagement in games.engagements:
        for party in engagement.parties:
            if not engagement.lapsed and not found.get(party.player, ("", False))[1]:
                found[party.player] = _progress(engagement, party)
    for player in (player for holdup in games.sequels for player in holdup.players):
        if not found.get(player, ("", False))[1]:
            found[player] = ("To choose", True)
    return found


def _progress(engagement: Engagement, party: Party) -> tuple[str, bool]:
    if engagement.settled or party.side.conceded:
        rolling = any(_has_more_to_do(each) for each in party.side.post_battles.all())
        return ("Post-battle", True) if rolling else ("Done", False)
    if engagement.may_lapse:
        return (FRIENDLY_TO_PLAY, False)
    if engagement.waits_for:
        return ("Waits for another battle", False)
    if party not in engagement.awaited:
        return ("Sheet filed" if party.report else "Awaits scenario", False)
    if not engagement.playable:
        return ("To choose", True)
    return ("Disputed" if engagement.disputed else "To play" if engagement.unplayed else "To confirm", True)


def settle_unplayed(op: Operation) -> None:
    """COM-6, as Combat closes: each battle with no sheet goes as the campaign's setting says. Friendlies lapse."""
    friendlies.lapse_offers(op)
    sequels.lapse(op)
    for found in engagements(op.campaign, turn=op.turn):
        if found.may_lapse:
            lapse(op, under_lock(op, found.battle), "lapsed, unplayed, when Combat closed")
        elif found.unplayed:
            engagement = under_lock(op, found.battle)
            close_unplayed(op, engagement, unplayed_winner(op, engagement))
            sequence.wake_waiting(op, engagement.battle, to_roll=True)


def unplayed_winner(op: Operation, engagement: Engagement) -> Party | None:
    to_defender = op.ruleset.settings.unplayed == "defender"
    return next((party for party in engagement.playing if to_defender and _holds_the_ground(party)), None)


def _holds_the_ground(party: Party) -> bool:
    return party.lineup.role == "defender" if party.side.battle.occasion else party.side.defends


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
    sides = Side.objects.filter(battle__turn=turn, player__withdrawn=False, **filters)
    return [
        (side.battle.territory.number, side.player)
        for side in sides.select_related("player", "battle__territory")
        if side.battle.territory
    ]


def todo(player: Player, games: Games | None = None) -> list[Holdup]:
    """The data sheets and offers of friendlies that wait on a player. Choices and rolls are prompts, listed as such."""
    campaign = player.campaign
    unsettled = {"state__in": [Battle.State.OPEN, Battle.State.DISPUTED], "campaign__status": Status.RUNNING}
    found = games.unsettled if games else engagements(campaign, sides__player=player, **unsettled)
    sheets = [
        instead_of_playing(engagement, player, None if not games or games.any_stances else {})
        or Holdup(next_step(engagement, party), (player,), party.sheet_url, engagement.unplayed)
        for engagement in found
        if any(side.player_id == player.pk for side in engagement.battle.sides.all())
        for party in engagement.awaited
        if party.player == player and engagement.playable and not engagement.waits_for
    ]
    url = address_of("scenarios:friendly", campaign.slug)
    offers = [
        Holdup(f"{offer.sentence}.", (player,), url, unplayed=True, action="Answer the offer")
        for offer in (games.offers_to(player) if games else friendlies.offers(campaign))
        if offer.awaits(player) and not offer.arranged
    ]
    standing_in = as_a_stand_in(player) if not games or games.any_stances else []
    extra = sequels.todo(player) if not games or games.any_sequels else []
    return [*sheets, *standing_in, *offers, *extra]


def next_step(engagement: Engagement, party: Party) -> str:
    """For a side whose sheet is awaited."""
    battle = engagement.battle
    if engagement.waits_for:
        return "If you have played it already, file its data sheet."
    if engagement.disputed:
        return f"The data sheets of {battle} disagree. Correct yours, or accept another."
    if engagement.filed:
        return f"Confirm the data sheet that {engagement.filed[0][0].player} filed for {battle}."
    if not engagement.unplayed:
        return f"File your data sheet for {battle}, whose scenario has changed."
    enemies = listed(other.lineup.name for other in engagement.playing if other is not party)
    return f"Play {battle} against {enemies}, then file your data sheet."
