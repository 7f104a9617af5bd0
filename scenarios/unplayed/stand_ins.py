"""IDLE-6: another member plays one side's game, and files its data sheet."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaign.models import Player, Prompt
from campaign.operations import Operation
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from scenarios.engagements import Engagement, Party, open_prompts, still_open
from scenarios.models import Battle
from scenarios.models.unplayed import Stance
from scenarios.unplayed.stances import Stances, stances_of, take_stance


def why_not(engagement: Engagement, stances: Stances, player: Player, stand_in: Player) -> str:
    if stand_in.user_id is None or stand_in.withdrawn:
        return f"Nobody signs in as {stand_in}, so that seat could not file a data sheet."
    if engagement.party(stand_in):
        return f"{stand_in} has a side in this battle."
    if any(each.stand_in == stand_in and each.player_id != player.pk for each in stances.values()):
        return f"{stand_in} is standing in for another side."
    return ""


def candidates(engagement: Engagement, stances: Stances, player: Player, players: Iterable[Player]) -> list[Player]:
    return [each for each in players if not why_not(engagement, stances, player, each)]


def name_stand_in(op: Operation, battle: Battle, player: Player, stand_in: Player | None) -> None:
    engagement = still_open(op, battle)
    engagement.playing_party(player)
    if stand_in and (problem := why_not(engagement, stances_of(battle), player, op.reload(stand_in))):
        raise Refusal(problem, "IDLE-6")
    if take_stance(op, battle, player, stand_in=stand_in):
        text = f"{stand_in} will stand in" if stand_in else "Nobody is standing in any longer"
        op.log(f"{text} for {player} in {battle}.", "IDLE-6", icon="hero", topic=battle.topic)


def stood_in_for(viewer: Viewer, engagement: Engagement) -> Party | None:
    if viewer.seat is None or not engagement.in_play or engagement.party(viewer.seat):
        return None
    stance = Stance.objects.filter(battle=engagement.battle, stand_in=viewer.seat).first()
    return next((party for party in engagement.playing if stance and party.player.pk == stance.player_id), None)


@dataclass
class _StandIn(Viewer):
    party: Party

    def may_act_for(self, player: Player) -> bool:
        return player == self.party.player or super().may_act_for(player)

    def may_answer(self, prompt: Prompt) -> bool:
        if prompt.player == self.party.player and not self.is_organiser:
            return open_prompts(self.party.side.battle).filter(pk=prompt.pk).exists()
        return super().may_answer(prompt)


def at_the_table(viewer: Viewer, engagement: Engagement) -> Viewer:
    """The viewer with a stand-in's powers, for this battle's set-up and data sheet only. They see no secrets."""
    party = stood_in_for(viewer, engagement)
    return _StandIn(viewer.request, viewer.user, viewer.campaign, party) if party else viewer
