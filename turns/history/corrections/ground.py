"""What stands on a territory: its enhancements, and its garrison. No gold changes hands."""

from django import forms
from django.http import QueryDict

from campaign.models import Phase
from campaign.operations import Operation
from rulebook.defence import units, works
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from territories.boards import load_board
from territories.defence.buying import pin_scenario
from territories.defence.garrisons import GUARDS
from territories.forces import remove_forces, station_unnamed
from territories.models import Enhancement, Force, Territory
from territories.rulings import current
from turns.history.corrections.base import Correction, one_of
from turns.models import Order

OFF_THE_MAP = "off"


def guards_of(territory: Territory) -> list[Force]:
    found = Force.objects.filter(territory=territory, kind__in=GUARDS, roster__warriors__status="active")
    return list(found.select_related("roster__player", "roster__campaign").order_by("number"))


class Build(Correction):
    name = "build"
    title = "Add an enhancement"
    advice = "It is free. A battle that has opened here keeps the enhancements that it opened with."

    def __init__(self, posted: QueryDict | None, territory: Territory, rules: Ruleset) -> None:
        scenario = one_of(
            "Scenario, if one is pinned", ((each.key, each.name) for each in works.pinnable(rules)), "None"
        )
        scenario.required = False
        kinds = ((key, entry.name) for key, entry in rules.terrain.enhancements.items())
        super().__init__(posted, {"kind": one_of("Enhancement", kinds), "scenario": scenario})
        self.territory = territory

    def change(self, op: Operation) -> str:
        territory, kind = current(op, self.territory), self.cleaned_data["kind"]
        entry = op.ruleset.terrain.enhancements[kind]
        if problem := works.building_problem(kind, load_board(op.campaign).territories[territory.key], op.ruleset):
            raise Refusal(problem, entry.rule, field="kind")
        if kind != works.PINNED:
            op.create(Enhancement(territory=territory, kind=kind))
            return f"added an enhancement to {territory}: {entry.name}"
        chosen = pin_scenario(op, territory, self.cleaned_data["scenario"])
        return f"pinned {chosen.name} as the scenario of {territory}"


class Raze(Correction):
    name = "raze"
    title = "Remove an enhancement"
    advice = "Nothing is paid back. To return the gold as well, undo the purchase."

    def __init__(self, posted: QueryDict | None, territory: Territory, rules: Ruleset) -> None:
        built = territory.enhancements.order_by("kind").values_list("kind", flat=True)
        self.built = {kind: rules.terrain.enhancements[kind].name for kind in built}
        super().__init__(posted, {"kind": one_of("Enhancement", self.built.items())})
        self.territory = territory

    def change(self, op: Operation) -> str:
        territory, kind = current(op, self.territory), self.cleaned_data["kind"]
        if (built := territory.enhancements.filter(kind=kind).first()) is None:
            raise Refusal(f"{territory} no longer has that.", field="kind")
        op.delete(built)
        return f"removed an enhancement from {territory}: {self.built[kind]}"


class Station(Correction):
    name = "station"
    title = "Add defenders"
    advice = "They are free, whatever the limits. Correct them afterwards to give them gear, spells or experience."

    def __init__(self, posted: QueryDict | None, territory: Territory, rules: Ruleset) -> None:
        catalogue, owner = rules.catalogue, territory.owner
        types = units.unit_types(catalogue.warband_list(owner.list_key)) if owner else []
        kinds = ((each.key, each.name) for each in (*types, *catalogue.hired_swords.values()))
        models = forms.IntegerField(min_value=1, max_value=units.LARGEST_UNIT, initial=1)
        super().__init__(posted, {"unit": one_of("Type", kinds), "models": models})
        self.territory = territory

    def change(self, op: Operation) -> str:
        territory, catalogue = _at_peace(op, self.territory), op.ruleset.catalogue
        key, models, owner = self.cleaned_data["unit"], self.cleaned_data["models"], territory.owner
        if owner is None or owner != self.territory.owner:
            raise Refusal(f"Only its holder can have defenders in {territory}. Give it an owner first.")
        station_unnamed(op, owner, territory, units.granted(owner.list_key, catalogue, key, models))
        return f"added {models} {catalogue.unit(owner.list_key, key).called(models)} to the garrison of {territory}"


class Shift(Correction):
    name = "shift"
    title = "Move or remove defenders"
    advice = "Any order that they have is cancelled."

    def __init__(self, posted: QueryDict | None, territory: Territory) -> None:
        self.guards = {str(force.pk): force for force in guards_of(territory)}
        theirs = Territory.objects.filter(owner__in={force.player_id for force in self.guards.values()})
        self.places = {str(place.number): place for place in theirs.exclude(pk=territory.pk)}
        places = [*((key, place.name) for key, place in self.places.items()), (OFF_THE_MAP, "Off the map, for good")]
        guards = ((key, force.roster.name) for key, force in self.guards.items())
        super().__init__(posted, {"force": one_of("Defenders", guards), "to": one_of("To", places)})
        self.territory = territory

    def change(self, op: Operation) -> str:
        territory, force = _at_peace(op, self.territory), op.reload(self.guards[self.cleaned_data["force"]])
        if force.territory != territory:
            raise Refusal(f"Those defenders are no longer in {territory}.", field="force")
        op.delete_many(Order.objects.filter(force=force))
        if self.cleaned_data["to"] == OFF_THE_MAP:
            remove_forces(op, [force])
            return f"removed {force.roster} from the garrison of {territory}"
        place = _at_peace(op, self.places[self.cleaned_data["to"]])
        if place.owner_id != force.player_id:
            raise Refusal(f"{force.player} does not hold {place}.", "WAR-4", field="to")
        op.change(force, territory=place, began_at=place if force.began_at == territory else force.began_at)
        return f"moved {force.roster} from the garrison of {territory} to that of {place}"


def _at_peace(op: Operation, territory: Territory) -> Territory:
    """COM-1: a battle's sides were fixed when Combat opened."""
    territory = current(op, territory)
    in_combat = op.turn and op.turn.phase == Phase.COMBAT
    if in_combat and load_board(op.campaign).rivals_at(territory.key, territory.owner.key if territory.owner else ""):
        raise Refusal(f"{territory} is being fought over. Change its garrison once Combat has closed.", "COM-1")
    return territory
