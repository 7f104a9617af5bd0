"""WOT-5: writing, changing and deleting a campaign's own scenarios and its own table."""

from collections.abc import Callable

from campaign.models import Campaign, Prompt, Status
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.ground import PINNED
from rulebook.scenarios.home_made import FAMILY, OWN_TABLE, RULE, shelved
from rulebook.scenarios.library import Table
from rulebook.scenarios.soundness import made_sound
from rulebook.wording import listed
from scenarios.choosing import ADOPT_CHOICE, ask_afresh
from scenarios.engagements import engagements
from scenarios.models import Battle
from territories.models import Enhancement

MOST_SCENARIOS = 60


def why_closed(campaign: Campaign) -> str:
    over = campaign.status == Status.FINISHED
    return "The campaign is over, so its scenarios stay as they were played." if over else ""


def why_not_edit(campaign: Campaign, scenario: Scenario) -> str:
    if scenario.family != FAMILY:
        return f"{scenario.name} is not home-made, so it cannot be changed."
    unsettled = Battle.objects.filter(campaign=campaign, scenario=scenario.key).exclude(state=Battle.State.SETTLED)
    if battles := listed(map(str, unsettled.select_related("territory"))):
        return why_closed(campaign) or f"{scenario.name} cannot be changed or deleted until {battles} has a result."
    return why_closed(campaign)


def why_not_delete(campaign: Campaign, scenario: Scenario) -> str:
    if problem := why_not_edit(campaign, scenario):
        return problem
    if tables := [each.name for each in campaign.ruleset.library.tables.values() if scenario.key in each.scenario_keys]:
        return f"{scenario.name} is on the table “{tables[0]}”. Take it off before you delete it."
    return why_needed(campaign, scenario)


def why_needed(campaign: Campaign, scenario: Scenario) -> str:
    """What in play, as opposed to a table, cannot do without it."""
    if problem := why_not_edit(campaign, scenario):
        return problem
    pins = Enhancement.objects.filter(campaign=campaign, kind=PINNED, scenario=scenario.key)
    if places := listed(str(pin.territory) for pin in pins.select_related("territory")):
        return f"{scenario.name} is pinned in {places}, so it cannot be deleted."
    undecided = Battle.objects.filter(campaign=campaign, scenario="").exclude(state=Battle.State.SETTLED)
    offers = Prompt.objects.filter(task=ADOPT_CHOICE, subject__in=undecided.values("pk"))
    if any(option["key"] == scenario.key for prompt in offers for option in prompt.options):
        return f"A player is being offered {scenario.name} for a battle. Delete it once they have chosen."
    return ""


def add_scenario(op: Operation, scenario: Scenario, original: str = "") -> str:
    """Its new key, which the campaign has never used before. `original` is the name of what it copies."""
    _refuse(why_closed(op.campaign))
    if len(op.campaign.house_rules.get("scenarios", {})) >= MOST_SCENARIOS:
        raise Refusal(f"A campaign can hold {MOST_SCENARIOS} home-made scenarios. Delete one first.", RULE)
    key = f"home-{op.campaign.revision}"
    _shelve(op, scenario.model_copy(update={"key": key}))
    op.log(
        f"{op.actor} wrote a scenario, {scenario.name}{f', from {original}' if original else ''}.", RULE, icon="quill"
    )
    return key


def edit_scenario(op: Operation, key: str, edit: Callable[[Scenario], Scenario], what: str) -> None:
    """`edit` is given the scenario as it is under the lock. `what` it does is for the log: "added a tally"."""
    before = _found(op, key)
    _refuse(why_not_edit(op.campaign, before))
    if (after := edit(before)) == before:
        return
    keep_history(op, key)
    _shelve(op, after)
    renamed = f" It is now called {after.name}." if after.name != before.name else ""
    op.log(f"{op.actor} {what} in the scenario {before.name}.{renamed}", RULE, icon="quill")


def delete_scenario(op: Operation, key: str) -> None:
    scenario = _found(op, key)
    _refuse(why_not_delete(op.campaign, scenario))
    keep_history(op, key)
    op.change(op.campaign, house_rules=shelved(op.campaign.house_rules, "scenarios", key, None))
    op.log(f"{op.actor} deleted the scenario {scenario.name}.", RULE, icon="quill")


def adopt_table(op: Operation, table: Table) -> None:
    """It replaces the campaign's own table, and is put in use. A battle that awaits its scenario is asked again."""
    _refuse(why_closed(op.campaign))
    library = op.ruleset.library
    if not table.scenario_keys <= {scenario.key for scenario in library.pickable()}:
        raise Refusal("One of those scenarios was deleted a moment ago. Check the table, and save it again.", RULE)
    if any(key != OWN_TABLE and each.name.casefold() == table.name.casefold() for key, each in library.tables.items()):
        raise Refusal(f"Another table is called “{table.name}”. Give this one a name of its own.", field="name")
    if op.ruleset.settings.scenario_table == OWN_TABLE and library.table(OWN_TABLE) == table:
        return
    written = shelved(op.campaign.house_rules, "tables", OWN_TABLE, table)
    op.change(op.campaign, house_rules=written, settings=op.campaign.settings | {"scenario_table": OWN_TABLE})
    names = {key: scenario.name for key, scenario in library.scenarios.items()}
    rows = "; ".join(f"{total} {names[key] if key else 'a free choice'}" for total, key in table.results.items())
    how = f"On {table.dice}: {rows}." if table.dice else "It is always a free choice."
    more = f" A free choice may pick {listed((names[key] for key in table.choices), 'or')}." if table.choices else ""
    op.log(f"{op.actor} set the scenario table, “{table.name}”. {how}{more}", RULE, icon="dice")
    ask_all_afresh(op)


def ask_all_afresh(op: Operation) -> None:
    for engagement in engagements(op.campaign, scenario="", state=Battle.State.OPEN):
        ask_afresh(op, engagement)


def discard_table(op: Operation) -> None:
    _refuse(why_closed(op.campaign))
    table = op.ruleset.library.table(OWN_TABLE)
    if op.ruleset.settings.scenario_table == OWN_TABLE:
        raise Refusal(f"“{table.name}” is in use. Choose another table in the settings first.", RULE)
    op.change(op.campaign, house_rules=shelved(op.campaign.house_rules, "tables", OWN_TABLE, None))
    op.log(f"{op.actor} deleted the scenario table “{table.name}”.", RULE, icon="dice")


def _found(op: Operation, key: str) -> Scenario:
    if key not in op.ruleset.library.scenarios:
        raise Refusal("That scenario has been deleted.")
    return op.ruleset.library.scenarios[key]


def _shelve(op: Operation, scenario: Scenario) -> None:
    for other in op.ruleset.library.scenarios.values():
        if other.key != scenario.key and other.name.casefold() == scenario.name.casefold():
            raise Refusal(f"There is a scenario called {other.name} already. Choose another name.", field="name")
    written = shelved(op.campaign.house_rules, "scenarios", scenario.key, made_sound(scenario))
    op.change(op.campaign, house_rules=written)


def keep_history(op: Operation, key: str) -> None:
    """A battle keeps its scenario when it is given a result. A friendly that lapsed was never given one."""
    for engagement in engagements(op.campaign, scenario=key, played__isnull=True):
        if engagement.scenario:
            op.change(engagement.battle, played=engagement.scenario.model_dump(mode="json"))


def _refuse(problem: str) -> None:
    if problem:
        raise Refusal(problem, RULE)
