"""SIM-9: a battle in a few sentences."""

from collections import Counter
from collections.abc import Iterator

from rulebook.scenarios.muster import Muster
from rulebook.simulator.field import Fall, Field, Model, Side
from rulebook.simulator.melee import MELEE
from rulebook.simulator.shooting import SHOT
from rulebook.wording import counted, listed

_MOST_LEADERS = 3


def account_of(field: Field, muster: Muster) -> tuple[str, ...]:
    """Names can be singular or plural, so every verb is in the past tense, where that makes no difference."""
    return tuple(_Teller(field, muster).sentences())


class _Teller:
    def __init__(self, field: Field, muster: Muster) -> None:
        self.field, self.muster = field, muster
        self.falls = [fall for fall in field.falls if fall.victim.recruit.key]

    def sentences(self) -> Iterator[str]:
        field, falls = self.field, self.falls
        if field.round:
            yield self._opening()
        leaders = [fall for fall in falls[1:] if fall.victim.recruit.leads_within][:_MOST_LEADERS]
        events = [(fall.round, f"{self._fall(fall)} in round {fall.round}, the first blood.") for fall in falls[:1]]
        events += [(fall.round, f"In round {fall.round} {self._fall(fall, opens=False)}.") for fall in leaders]
        events += [self._leaving(side) for side in field.gone]
        yield from (sentence for _, sentence in sorted(events, key=lambda event: event[0]))
        yield self._result()
        for champion, felled in Counter(fall.by for fall in falls if fall.by).most_common(1):
            if felled > 1:
                yield f"{self._model(champion)} did the most harm, putting {felled} out of action."

    def _opening(self) -> str:
        ours = (side for side in self.muster.sides if side.models)
        first, *others = (f"{side.name} ({counted(side.models, 'warrior')})" for side in ours)
        joined = self.field.joined_in
        melee = f"the first charge came in round {joined}" if joined else "it never came to blows"
        return f"{first} met {listed(others)}, and {melee}."

    def _name(self, side: Side) -> str:
        return self.muster.numbered[side.host.number].name

    def _model(self, model: Model, *, opens: bool = True) -> str:
        recruit, fighter = model.recruit, self.muster.fighters.get(model.recruit.key)
        named = f"{recruit.name} ({self._name(model.side)})"
        if not fighter or fighter.models == 1:
            return named
        article = "" if named.casefold().startswith("the ") else "the "
        return f"{'One' if opens else 'one'} of {article}{named}"

    def _fall(self, fall: Fall, *, opens: bool = True) -> str:
        if fall.by is None:
            return f"{self._model(fall.victim, opens=opens)} fell to a mishap"
        hand, victim = self._model(fall.by, opens=opens), self._model(fall.victim, opens=False)
        if fall.how in (MELEE, SHOT):
            return f"{hand} {'struck' if fall.how == MELEE else 'shot'} down {victim}"
        return f"{hand} felled {victim} with {fall.how}"

    def _losses(self, side: Side) -> int:
        return sum(fall.victim.side is side for fall in self.falls)

    def _leaving(self, side: Side) -> tuple[int, str]:
        name, losses = self._name(side), self._losses(side)
        if not side.host.recruits:
            return 0, f"{name} had nobody fit to fight."
        if side.routed_in:
            return side.routed_in, f"{name} routed in round {side.routed_in}, with {losses} out of action."
        last = max((fall.round for fall in self.falls if fall.victim.side is side), default=self.field.round)
        return last, f"{name} fought on until nobody was left, with {losses} out of action."

    def _result(self) -> str:
        match self.field.sides:
            case []:
                return "Nobody was left to hold the field, so it was a draw."
            case [winner] if not self.field.round:
                return f"{self._name(winner)} took the field without a fight."
            case [winner]:
                return f"{self._name(winner)} held the field, with {self._losses(winner) or 'nobody'} out of action."
        return f"Night fell after {self.field.round} rounds with the field still disputed, so it was a draw."
