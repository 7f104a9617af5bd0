"""Taking on warriors between battles, for gold from the warband's treasury."""

from collections.abc import Sequence

from django.urls import reverse

from campaign import ledger
from campaign.operations import Operation
from rulebook.recruiting import hiring, reinforcing
from rulebook.recruiting.hiring import Hire
from rulebook.recruiting.steps import VETERANS, first_spells
from rulebook.refusal import Refusal
from rulebook.steps import Step
from rulebook.warbands.mutations import mutations_of
from rulebook.wording import listed
from scenarios.market import require_open
from warbands import errands, rosters
from warbands.models import Roster


def page_of(roster: Roster) -> str:
    return reverse("recruiting:recruit", args=[roster.campaign.slug, roster.player.seat, roster.number])


def errand_page_of(roster: Roster) -> str:
    """The same page, which at this address goes on showing an errand once it has ended."""
    return f"{page_of(roster)}?errand"


def hire_new(
    op: Operation, roster: Roster, unit_key: str, name: str = "", models: int = 1, mutations: Sequence[str] = ()
) -> Hire:
    """HIRE-1: a hero or a whole group."""
    roster, catalogue = require_open(op, roster), op.ruleset.catalogue
    hire = hiring.hire_new(rosters.read(roster), catalogue, unit_key, name, models, mutations)
    recruit = hire.warrior
    marks = listed(catalogue.mutations[key].name for key in mutations_of(recruit))
    news = f"{roster} hired {_introduce(op, hire)}{f', with {marks},' if marks else ''} for {hire.price} gc."
    if recruit.leader:
        news += f" {recruit.name} took command."
    _sign_on(op, roster, hire, f"Hired {recruit.name}", news)
    _roll_first_spells(op, roster, hire)
    return hire


def hire_sword(op: Operation, roster: Roster, key: str, kit: int = 0, name: str = "", as_favour: bool = False) -> Hire:
    """HIRE-3."""
    roster, rules = require_open(op, roster), op.ruleset
    value = rosters.read(roster)
    hire = hiring.hire_sword(value, rules.catalogue, key, kit, name, mounts=rules.settings.mounts, as_favour=as_favour)
    fee = "for nothing, as a favour returned" if as_favour else f"for {hire.price} gc"
    _sign_on(op, roster, hire, f"Hired {hire.warrior.name}", f"{roster} hired {_introduce(op, hire)} {fee}.")
    _roll_first_spells(op, roster, hire)
    return hire


def reinforce(
    op: Operation, roster: Roster, number: int, *, with_prisoner: bool = False, quoted: int | None = None
) -> Hire:
    """HIRE-2. `quoted` is the price that the player saw, which rises if the stash has been emptied since."""
    roster = require_open(op, roster)
    hire = reinforcing.reinforce(rosters.read(roster), op.ruleset.catalogue, number, with_prisoner=with_prisoner)
    group = hire.warrior
    if quoted is not None and hire.price > quoted:
        raise Refusal(f"A recruit for {group.name} now costs {hire.price} gc, not {quoted}. Nobody was hired.")
    who = "A freed prisoner" if with_prisoner else "A recruit"
    news = f"{who} joined {group.name} of {roster} for {hire.price} gc, which made {group.models}."
    _sign_on(op, roster, hire, f"{who} for {group.name}", news)
    return hire


def roll_for_veterans(op: Operation, roster: Roster, *, app_dice: bool = False) -> None:
    """HIRE-2: once after each battle."""
    roster = require_open(op, roster)
    value = rosters.read(roster)
    if not reinforcing.may_roll_for_veterans(value):
        raise Refusal("Veterans are rolled for once after each battle, and there is no roll to make now.", "HIRE-2")
    start_errand(op, roster, f"{value.market.after}/veterans", "Veterans for hire", [VETERANS], app_dice=app_dice)


def start_errand(
    op: Operation, roster: Roster, key: str, title: str, steps: Sequence[Step], *, app_dice: bool = False
) -> None:
    """It is played on the recruiting page. Where only the app's dice are allowed, there is nothing to ask."""
    app_dice = app_dice or op.ruleset.settings.dice == "app"
    errands.start(op, roster, key=key, title=title, steps=steps, url=errand_page_of(roster), app_dice=app_dice)


def _sign_on(op: Operation, roster: Roster, hire: Hire, reason: str, news: str) -> None:
    assert roster.treasury is not None
    detail = " + ".join(f"{line.label} {line.amount}" for line in hire.receipt if line.amount)
    ledger.enter(op, roster.treasury, reason, gold=-hire.price, detail=detail, rule=hire.rule)
    rosters.store(op, roster, hire.roster, "between battles")
    op.log(news, hire.rule, icon="hired", headline=hire.warrior.leader)


def _introduce(op: Operation, hire: Hire) -> str:
    recruit = hire.warrior
    unit = op.ruleset.catalogue.unit(hire.roster.list_key, recruit.unit)
    kind = f"{recruit.models} {unit.called(recruit.models)}" if recruit.kind == "henchman" else f"a new {unit.name}"
    return kind if recruit.name in (unit.name, unit.called(2)) else f"{recruit.name} ({kind})"


def _roll_first_spells(op: Operation, roster: Roster, hire: Hire) -> None:
    recruit = hire.warrior
    if steps := first_spells(recruit, op.ruleset.catalogue.unit(roster.list_key, recruit.unit)):
        start_errand(op, roster, f"warrior-{recruit.number}/first-spells", f"Magic for {recruit.name}", steps)
