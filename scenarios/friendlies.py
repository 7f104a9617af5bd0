"""SCN-4: offering, and agreeing to, a game that has nothing to do with the map."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Prefetch, QuerySet

from campaign.models import Campaign, Phase, Player, Status, Turn
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.settings import Settings
from rulebook.wording import counted, listed
from scenarios.choosing import roll_scenario
from scenarios.engaged import why_engaged
from scenarios.engagements import under_lock
from scenarios.models import Battle, Challenge, Invitation, Participant, Side
from scenarios.mustering import Contingent, draw_up, next_battle_number
from warbands.models import Roster, Warrior


@dataclass(frozen=True)
class Offer:
    challenge: Challenge
    invitations: list[Invitation]

    @property
    def proposer(self) -> Roster:
        return self.challenge.roster

    @property
    def rosters(self) -> list[Roster]:
        return [self.proposer, *(invitation.roster for invitation in self.invitations)]

    @property
    def sentence(self) -> str:
        invited = listed(invitation.roster.name for invitation in self.invitations)
        return f"{self.proposer.player} offers a friendly: {self.proposer} against {invited}"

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
    if campaign.status == Status.FINISHED:
        return "The campaign is over."
    if turn is None or campaign.status != Status.RUNNING:
        return "Nobody fights until the campaign starts."
    if turn.phase != Phase.COMBAT:
        return f"Friendlies are arranged during Combat, and the campaign is in {turn}."
    return "The organiser has just closed Combat." if turn.closing else ""


def why_not(roster: Roster, turn: Turn, settings: Settings) -> str:
    """Why this warband cannot play one just now, if so."""
    if roster.kind != Roster.Kind.WARBAND or not roster.founded:
        return f"{roster} is not a founded warband."
    if not Warrior.objects.filter(roster=roster, status="active").exists():
        return f"{roster} has no warriors left."
    games = _games(roster, turn)
    if settings.friendlies == "unengaged" and games.filter(side__battle__territory__isnull=False).exists():
        return f"The map gave {roster} a battle this turn, and only warbands with none may play a friendly."
    if engaged := why_engaged(roster, counting_sale=False):
        return engaged
    most = settings.friendlies_a_turn
    if most is not None and games.filter(side__battle__territory=None, side__battle__occasion="").count() >= most:
        return f"{roster} has had the {counted(most, 'friendly', 'friendlies')} that a turn allows."
    return ""


def propose(op: Operation, roster: Roster, invited: Sequence[Roster]) -> Challenge:
    turn = _open_turn(op)
    roster, *others = everybody = [op.reload(each) for each in (roster, *invited)]
    if not others:
        raise Refusal("Choose at least one warband to play against.", "SCN-4", field="against")
    if len({each.player_id for each in everybody}) < len(everybody):
        raise Refusal("Each player brings one warband to a friendly.", "SCN-4", field="against")
    _require_free(op, turn, everybody)
    for offer in offers(op.campaign):
        if set(offer.rosters) == set(everybody):
            raise Refusal(f"That game is on offer already. {offer.sentence}.", "SCN-4")
    challenge = op.create(Challenge(turn=turn, roster=roster, number=op.record.number))
    op.create_many(Invitation(challenge=challenge, roster=other) for other in others)
    against = listed(other.name for other in others)
    op.log(f"{roster.player} offered a friendly: {roster} against {against}.", "SCN-4", icon="battle")
    return challenge


def accept(op: Operation, number: int, player: Player) -> Battle | None:
    """The battle opens when the last of those invited accepts."""
    turn, offer = _open_turn(op), _under_lock(op, number)
    invitation = _invitation(offer, player)
    if invitation.accepted:
        raise Refusal(f"{player} has accepted already.", "SCN-4")
    _require_free(op, turn, offer.rosters)
    op.change(invitation, accepted=True)
    op.log(f"{player} accepted the friendly that {offer.proposer.player} offered.", "SCN-4", icon="tick")
    return _open(op, turn, offer) if all(each.accepted for each in offer.invitations) else None


def decline(op: Operation, number: int, player: Player) -> None:
    """The others agreed to a game with this player in it, so the whole offer falls."""
    offer = _under_lock(op, number)
    _invitation(offer, player)
    _remove(op, offer, f"{player} declined the friendly that {offer.proposer.player} offered.")


def withdraw(op: Operation, number: int, player: Player) -> None:
    offer = _under_lock(op, number)
    if offer.proposer.player != player:
        raise Refusal(f"Only {offer.proposer.player} can withdraw that offer.", "SCN-4")
    _remove(op, offer, f"{player} withdrew the offer of a friendly.")


def lapse_offers(op: Operation) -> None:
    for offer in offers(op.campaign):
        _remove(op, offer, f"The friendly that {offer.proposer.player} offered lapsed when Combat closed.")


def _games(roster: Roster, turn: Turn) -> QuerySet[Participant]:
    played = Participant.objects.filter(roster=roster, muster__part="warband", side__battle__turn=turn)
    return played.exclude(side__battle__ending=Battle.Ending.LAPSED)


def _open_turn(op: Operation) -> Turn:
    if (closed := why_closed(op.campaign, op.turn)) or op.turn is None:
        raise Refusal(closed, "SCN-4")
    return op.turn


def _require_free(op: Operation, turn: Turn, rosters: Sequence[Roster]) -> None:
    for roster in rosters:
        if problem := why_not(roster, turn, op.ruleset.settings):
            raise Refusal(problem, "SCN-4")


def _under_lock(op: Operation, number: int) -> Offer:
    for offer in offers(op.campaign):
        if offer.challenge.number == number:
            op.rely_on(offer.challenge, *offer.invitations)
            return offer
    raise Refusal("That offer is no longer open: it was taken up, declined or withdrawn, or it lapsed.", "SCN-4")


def _invitation(offer: Offer, player: Player) -> Invitation:
    if invitation := offer.invitation_of(player):
        return invitation
    raise Refusal(f"{player} was not invited to that friendly.", "SCN-4")


def _remove(op: Operation, offer: Offer, news: str = "") -> None:
    op.delete_many([*offer.invitations, offer.challenge])
    if news:
        op.log(news, "SCN-4", icon="flag")


def _open(op: Operation, turn: Turn, offer: Offer) -> Battle:
    _remove(op, offer)
    battle = op.create(Battle(turn=turn, number=next_battle_number(op)))
    in_seat_order = sorted(offer.rosters, key=lambda roster: roster.player.seat)
    names = listed(roster.name for roster in in_seat_order)
    op.log(f"{names} met for a friendly.", "SCN-4", icon="battle", headline=True, topic=battle.topic)
    for position, roster in enumerate(in_seat_order):
        draw_up(op, Side(battle=battle, player=roster.player, position=position), [Contingent(roster)])
    roll_scenario(op, under_lock(op, battle))
    for other in offers(op.campaign):
        if taken := [roster.name for roster in other.rosters if roster in offer.rosters]:
            news = f"The friendly that {other.proposer.player} offered lapsed: {listed(taken)} took up another."
            _remove(op, other, news)
    return battle
