"""SCN-4: the friendlies that are on offer, and who is free to play one. Nothing here writes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Prefetch

from campaign.models import Campaign, Phase, Player, Status, Turn
from campaign.timing import why_not_in
from rulebook.settings import Settings
from rulebook.wording import counted, listed
from scenarios.engaged import engaged_among
from scenarios.models import Battle, Challenge, Invitation, Participant
from warbands.models import Roster, Warrior


@dataclass(frozen=True)
class Offer:
    challenge: Challenge
    invitations: list[Invitation]

    @property
    def arranged(self) -> bool:
        """GAME-2: by the app. Nobody proposed it, so every side is invited."""
        return self.challenge.arranged

    @property
    def name(self) -> str:
        if self.arranged:
            return f"the friendly on offer to {listed(roster.player.name for roster in self.rosters)}"
        return f"the friendly that {self.proposer.player} offered"

    @property
    def proposer(self) -> Roster:
        return self.challenge.roster

    @property
    def rosters(self) -> list[Roster]:
        invited = [invitation.roster for invitation in self.invitations]
        return invited if self.arranged else [self.proposer, *invited]

    @property
    def sentence(self) -> str:
        if self.arranged:
            return f"A friendly is on offer: {' against '.join(roster.name for roster in self.rosters)}"
        invited = listed(invitation.roster.name for invitation in self.invitations)
        return f"{self.proposer.player} offers a friendly: {self.proposer} against {invited}"

    @property
    def keen(self) -> list[Roster]:
        """Those who were invited and have accepted."""
        return [invitation.roster for invitation in self.invitations if invitation.accepted]

    def invitation_of(self, player: Player) -> Invitation | None:
        return next((each for each in self.invitations if each.roster.player == player), None)

    def awaits(self, player: Player) -> bool:
        invitation = self.invitation_of(player)
        return invitation is not None and not invitation.accepted


def offers(campaign: Campaign) -> list[Offer]:
    """Those that are open, the oldest first."""
    invitations = Invitation.objects.select_related("roster__player").order_by("roster__player__seat")
    rows = Challenge.objects.filter(campaign=campaign, campaign__status=Status.RUNNING).select_related("roster__player")
    return [
        Offer(row, list(row.invitations.all())) for row in rows.prefetch_related(Prefetch("invitations", invitations))
    ]


def why_closed(campaign: Campaign, turn: Turn | None) -> str:
    """Why nobody can arrange one just now, if so."""
    if campaign.ruleset.settings.friendlies == "nobody":
        return "This campaign has no friendlies. The organiser can allow them in its settings."
    rule = "Friendlies are arranged during Combat"
    return why_not_in(Phase.COMBAT, campaign, turn, rule, early="Nobody fights until the campaign starts.")


def why_not(roster: Roster, turn: Turn, settings: Settings) -> str:
    """Why this warband cannot play one just now, if so."""
    return obstacles([roster], turn, settings)[roster.pk]


def obstacles(rosters: Iterable[Roster], turn: Turn, settings: Settings) -> dict[UUID, str]:
    """`why_not` for each of them, in a fixed number of queries."""
    rows = list(rosters)
    active = Warrior.objects.filter(roster__in=rows, status="active").order_by()
    manned = set(active.values_list("roster", flat=True).distinct())
    played = Participant.objects.filter(roster__in=rows, side__battle__turn=turn)
    games = played.exclude(side__battle__ending=Battle.Ending.LAPSED).order_by()
    on_the_map, friendly = set(), Counter[UUID]()
    where = ("side__battle__territory", "side__battle__occasion")
    for pk, part, territory, occasion in games.values_list("roster", "muster__part", *where):
        if part != "warband":  # as a filter, it would have SQLite parse the musters of all their past battles
            continue
        if territory:
            on_the_map.add(pk)
        elif not occasion:
            friendly[pk] += 1
    engaged, most = engaged_among(rows, counting_sale=False), settings.friendlies_a_turn

    def obstacle(roster: Roster) -> str:
        if roster.kind != Roster.Kind.WARBAND or not roster.founded:
            return f"{roster} is not a founded warband."
        if roster.player.withdrawn:
            return f"{roster.player} has left the campaign."
        if roster.pk not in manned:
            return f"{roster} has no warriors left."
        if settings.friendlies == "unengaged" and roster.pk in on_the_map:
            return f"The map gave {roster} a battle this turn, and only warbands with none may play a friendly."
        if roster.pk in engaged:
            return engaged[roster.pk]
        if most is not None and friendly[roster.pk] >= most:
            return f"{roster} has had the {counted(most, 'friendly', 'friendlies')} that a turn allows."
        return ""

    return {roster.pk: obstacle(roster) for roster in rows}
