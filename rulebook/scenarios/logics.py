"""Each scenario's logic, and the scenario as one battle plays it."""

from rulebook.postbattle.aftermath import Kinds
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario, Tally
from rulebook.scenarios.logic import Logic
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.special import ambuscade, chest, gauntlet, pitched, rescue, village

_LOGICS = {
    "": Logic(),
    "rescue": rescue.RescueLogic(),
    "village": village.VillageLogic(),
    "chest": chest.ChestLogic(),
    "ambuscade": ambuscade.AmbuscadeLogic(),
    "gauntlet": gauntlet.GauntletLogic(),
    "pitched": pitched.PitchedLogic(),
}
# The post-battle steps that they put in `Outcome.further`.
KINDS: Kinds = gauntlet.KINDS


def logic_of(scenario: Scenario) -> Logic:
    return _LOGICS[scenario.logic]


def tailored(scenario: Scenario, muster: Muster, rules: Ruleset) -> Scenario:
    scenario = logic_of(scenario).tailor(scenario, muster, rules)
    return scenario.model_copy(update={"tallies": tuple(_as_rolled(tally, muster) for tally in scenario.tallies)})


def _as_rolled(tally: Tally, muster: Muster) -> Tally:
    """Until its roll is made, a tally keeps the widest bounds that the dice allow."""
    rolled = muster.set_up.rolled
    if tally.rolled in rolled:
        return tally.model_copy(update={"most_in_all": rolled[tally.rolled]})
    given = {side: rolled[key] for side in muster.numbered if (key := f"{tally.rolled}/{side}") in rolled}
    return tally.model_copy(update={"given": given}) if given else tally
