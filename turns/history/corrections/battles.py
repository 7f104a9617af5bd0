"""What a battle left on record: its winner, its Victory Value, and who holds its captives."""

from django import forms
from django.http import QueryDict

from campaign.models import Campaign
from campaign.operations import Operation
from rulebook.refusal import Refusal
from scenarios.captives import holding, records
from scenarios.engagements import Engagement, under_lock
from scenarios.models import Battle
from turns.history.corrections.base import NO_CHANGE, Correction, one_of
from warbands.rosters import warbands_of

DRAW = "draw"
MOST_VICTORY_VALUE = 99


class _OfBattle(Correction):
    battle: Battle

    @property
    def topic(self) -> str:
        return self.battle.topic

    def settled(self, op: Operation) -> Engagement:
        engagement = under_lock(op, op.reload(self.battle))
        if not engagement.settled:
            raise Refusal(f"The {self.battle.name} no longer has a result. Rule on it from its own page.")
        return engagement


class Winner(_OfBattle):
    name = "winner"
    title = "Change only the winner"
    advice = (
        "Injuries, experience, gold and captives stay as they fell. The territory goes to the new winner only if that"
        " turn’s Combat is still open; otherwise change its owner as well."
    )

    def __init__(self, posted: QueryDict | None, engagement: Engagement) -> None:
        sides = [(party.lineup.number, f"{party.lineup.name} ({party.player})") for party in engagement.playing]
        super().__init__(posted, {"winner": one_of("Winner", [*sides, (DRAW, "Nobody: a draw")])})
        self.battle = engagement.battle

    def change(self, op: Operation) -> str:
        engagement = self.settled(op)
        battle, chosen = engagement.battle, self.cleaned_data["winner"]
        winner = next((party for party in engagement.playing if str(party.lineup.number) == chosen), None)
        if winner is engagement.winner:
            raise Refusal("That is its result already.", field="winner")
        if any(not (each.sequence.done or each.only_sale_left) for each in engagement.post_battles):
            raise Refusal("Its post-battle rolls depend on the winner, and are still being made. Undo the result.")
        for party in engagement.playing:
            op.change(party.side, won=party is winner)
            result = "drew" if winner is None else "won" if party is winner else "lost"
            op.change_many(
                (each, {"outcome": each.outcome | {"result": result}}) for each in party.side.post_battles.all()
            )
        if battle.report:
            report = battle.report | {"winner": winner.lineup.number if winner else None}
            op.change(battle, report=report, ending=Battle.Ending.RULED)
        else:
            op.change(battle, ending=Battle.Ending.UNPLAYED)
        return f"corrected the result of {battle}: {f'won by {winner.lineup.name}' if winner else 'a draw'}"


class VictoryValue(_OfBattle):
    name = "victory-value"
    title = "Change its Victory Value"

    def __init__(self, posted: QueryDict | None, battle: Battle) -> None:
        worth = forms.IntegerField(label="What winning it is worth", min_value=0, max_value=MOST_VICTORY_VALUE)
        super().__init__(posted, {"worth": worth})
        self.battle = battle

    def change(self, op: Operation) -> str:
        battle, worth = self.settled(op).battle, self.cleaned_data["worth"]
        played = (battle.played or {}) | {"victory_value": {"winner": worth}}
        if battle.played in (None, played):
            raise Refusal(NO_CHANGE)
        op.change(battle, played=played)
        return f"set the Victory Value of {battle} to {worth}"


class Captor(Correction):
    name = "captor"
    title = "Give a captive to another captor"
    advice = "Any terms for his return lapse."

    def __init__(self, posted: QueryDict | None, campaign: Campaign) -> None:
        self.captives = {str(captive.pk): captive for captive in records.held(campaign)}
        self.warbands = {str(roster.pk): roster for roster in warbands_of(campaign)}
        captives = ((key, f"{each}, held by {each.captor_name}") for key, each in self.captives.items())
        warbands = ((key, f"{each} ({each.player})") for key, each in self.warbands.items())
        super().__init__(posted, {"captive": one_of("Captive", captives), "captor": one_of("New captor", warbands)})

    def change(self, op: Operation) -> str:
        captive = holding.still_held(op, self.captives[self.cleaned_data["captive"]])
        captor, was = op.reload(self.warbands[self.cleaned_data["captor"]]), captive.captor_name
        if captor == captive.holder:
            raise Refusal(f"{captor} holds him already.", field="captor")
        if captor.player == captive.home.player:
            raise Refusal("That is his own side. To free him, correct his status.", field="captor")
        if cause := holding.why_waiting(captive):
            raise Refusal(cause, "CAP-1")
        holding.hand_over(op, captive, captor)
        return f"moved the captive {captive} from {was} to {captor}"
