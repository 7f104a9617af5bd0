"""A turn's games, read once for a page that asks several things about them. Nothing here writes."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.db.models import Case, Exists, FilteredRelation, OuterRef, Q, QuerySet, When

from campaign.models import Phase, Player, Prompt, Turn
from campaign.prepared import hand_out, prepared
from scenarios import sequels
from scenarios.engagements import Engagement
from scenarios.holdups import Holdup
from scenarios.models import Battle, Invitation, PostBattle, Side
from scenarios.offers import Offer


@dataclass
class Games:
    """A caller who knows that there is none of something says so, and it is not looked for."""

    turn: Turn
    any_offers: bool = True
    any_stances: bool = True
    any_sequels: bool = True  # Rescues and ambushes
    _offers: dict[Player, list[Offer]] = field(default_factory=dict)

    @cached_property
    def engagements(self) -> list[Engagement]:
        """What `scenarios.engagements.engagements` gives for the turn, in fewer and quicker queries."""
        found = [Engagement(battle) for battle in _battles(self.turn)]
        for each in found:
            each.asked = {side.player_id for side in each.battle.sides.all() if vars(side)["asked"]}
        return found

    @cached_property
    def unsettled(self) -> list[Engagement]:
        """COM-7: none outlasts Combat."""
        return [each for each in self.engagements if not each.settled] if self.turn.phase == Phase.COMBAT else []

    @cached_property
    def sequels(self) -> list[Holdup]:
        """Extra games that are due, and have yet to open."""
        return sequels.holdups(self.turn) if self.any_sequels else []

    def offers_to(self, player: Player) -> list[Offer]:
        """The friendlies to which they are invited, the oldest first."""
        if player not in self._offers:
            invited = groupby(_invitations(player) if self.any_offers else [], attrgetter("challenge"))
            self._offers[player] = [Offer(challenge, list(invitations)) for challenge, invitations in invited]
        return self._offers[player]


def _battles(turn: Turn) -> list[Battle]:
    rows: list[Any] = _sides(turn)
    sides = list(dict.fromkeys(rows))
    hand_out([each.member for each in rows if getattr(each, "member", None)], sides, "side", "participants")
    hand_out(_post_battles(turn) if any(vars(side)["rolls"] for side in sides) else [], sides, "side", "post_battles")
    for side in sides:
        if side.battle.state != Battle.State.SETTLED:
            side.battle.played = side.as_played
            if hasattr(side, "sheet"):
                side.sheet.report = side.as_filed
    battles = list(dict.fromkeys(side.battle for side in sides))
    for battle in battles:
        battle.campaign, battle.turn = turn.campaign, turn
    hand_out(sides, battles, "battle", "sides")
    return battles


@prepared
def _sides(turn: Turn) -> QuerySet[Side]:
    """Each comes once for each of its participants. The long texts of a settled battle are left until they are used."""
    around = ("member", "player", "sheet__filed_by", "battle__territory", "battle__fixture", "battle__precedence")
    sides = Side.objects.filter(battle__turn=turn).annotate(member=FilteredRelation("participants"))
    sides = sides.select_related(*around).order_by("battle__number", "position", "member__position")
    about = Q(subject=OuterRef("battle")) | Q(subject=OuterRef("battle__preparing"))
    asked = Prompt.objects.filter(about, campaign=OuterRef("campaign"), player=OuterRef("player"), answer__isnull=True)
    unsettled = ~Q(battle__state=Battle.State.SETTLED)
    return sides.defer("battle__played", "battle__report", "battle__account", "sheet__report").annotate(
        asked=Exists(asked),
        rolls=Exists(PostBattle.objects.filter(side=OuterRef("pk"))),
        as_played=Case(When(unsettled, then="battle__played")),
        as_filed=Case(When(unsettled, then="sheet__report")),
    )


@prepared
def _post_battles(turn: Turn) -> QuerySet[PostBattle]:
    found = PostBattle.objects.filter(battle__turn=turn).select_related("sequence", "roster").order_by("roster__number")
    return found.defer("sequence__state", "sequence__answers", "roster__boons", "roster__market", "roster__mayhem")


@prepared
def _invitations(player: Player) -> QuerySet[Invitation]:
    theirs = Invitation.objects.filter(roster__player=player).values("challenge")
    found = Invitation.objects.filter(challenge__in=theirs)
    return found.select_related("roster__player", "challenge__roster__player").order_by(
        "challenge__number", "roster__player__seat"
    )
