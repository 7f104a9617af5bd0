"""WOT-4: Hidden Treasure in the Wheel of Time, where the players agree beforehand what the chest may hold."""

from rulebook.postbattle import effects as fx
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.logic import Logic
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.preparation import Preparation
from rulebook.steps import Option
from rulebook.wheel_of_time.pack import Prize, wheel_pack

_AGREED = "chest"


class ChestLogic(Logic):
    def prepare(self, ready: Preparation) -> None:
        prizes = wheel_pack().chest.prizes
        options = [Option(key, prize.label, f"{_terms(prize)} {prize.detail}".strip()) for key, prize in prizes.items()]
        chosen = ready.choose(_AGREED, "What special prize may the chest hold? Agree it before the game.", options)
        ready.remember(**{_AGREED: chosen})
        ready.note("The chest", _as_agreed(prizes[chosen]))

    def tailor(self, scenario: Scenario, muster: Muster, rules: Ruleset) -> Scenario:
        """A battle that ends before anything is agreed has no special prize."""
        chest = wheel_pack().chest
        if not (prize := chest.prizes.get(muster.set_up.facts.get(_AGREED, ""))):
            return scenario
        (reward,), (section,) = scenario.rewards, scenario.sections
        effects, words = reward.effects, scenario.reward
        if prize.alone:
            effects = prize.effects
            words = f"{words.partition(':')[0]}: {_lower(prize.label)}, rolled after the game."
        elif prize.effects:
            chance = fx.Chance(do="chance", needs=chest.needs, of=_lower(prize.label), effects=prize.effects)
            effects = (effects[0], chance, *effects[1:])
            words = f"{words} On a {chest.needs}+ it also holds {_lower(prize.label)}."
        return scenario.model_copy(
            update={
                "reward": words,
                "rewards": (reward.model_copy(update={"effects": effects}),),
                "sections": (section.model_copy(update={"text": f"Agreed before the game. {_as_agreed(prize)}"}),),
            }
        )


def _terms(prize: Prize) -> str:
    if prize.alone:
        return "It is the whole of the chest, and is rolled after the game."
    return f"On a {wheel_pack().chest.needs}+, with the usual contents." if prize.effects else ""


def _as_agreed(prize: Prize) -> str:
    return f"{prize.label}. {_terms(prize)}".strip()


def _lower(label: str) -> str:
    """For the middle of a sentence. Dice keep their capital."""
    return label if label[1].isdigit() else label[0].lower() + label[1:]
