"""A whole campaign of computer players, through the same operations and tasks as a real one."""

from collections.abc import Callable, Sequence
from itertools import count

from django.utils.text import slugify

from accounts.models import User
from campaign import seating
from campaign.models import Campaign, Computer, Status, Work
from campaign.operations import Operation, operation
from campaign.work import drain
from rulebook.dice import derived_number, seeded_secret
from rulebook.house.written import Written
from rulebook.settings import Settings
from territories.mapping import draw_city
from turns import phases, starting
from turns.dice.publishing import seal_the_first_secrets
from turns.house.writing import rewrite
from turns.seats.filling import add_computer


class Stuck(Exception):
    """A phase would not close."""


def simulate(
    *,
    players: int,
    turns: int,
    seed: int | str,
    settings: Settings | None = None,
    lists: Sequence[str] = (),
    computers: Sequence[Computer] = (),
    on_phase: Callable[[Campaign], object] = lambda _: None,
    house_rules: Written | None = None,
) -> Campaign:
    """`lists` and `computers` go seat by seat. Seats beyond them get a list by the seed, and play sensibly."""
    settings = settings or Settings()
    settings = settings.model_copy(update={"victory": settings.victory.model_copy(update={"turns": turns})})
    name = _free_name(f"Simulation {seed}")
    campaign = muster(name, players, str(seed), settings, lists, computers, house_rules=house_rules)
    while campaign.status != Status.FINISHED:
        campaign = play_phase(campaign)
        on_phase(campaign)
    return campaign


def muster(
    name: str,
    players: int,
    seed: str,
    settings: Settings,
    lists: Sequence[str] = (),
    computers: Sequence[Computer] = (),
    *,
    names: Sequence[str] = (),
    organiser: User | None = None,
    house_rules: Written | None = None,
) -> Campaign:
    """The campaign, started. The computers have done all that they can in its first phase."""
    campaign = seating.unsaved_campaign(name, players, settings, seed=seed, hidden_secret=seeded_secret(seed, "hidden"))
    campaign.slug = _free_slug(name)
    with operation(campaign, organiser, "campaign.create") as op:
        if organiser:
            seating.open_campaign(op, organiser)
        seal_the_first_secrets(op)
        if house_rules:
            rewrite(op, house_rules)
        if settings.has_map:
            draw_city(op, players)
        drawn = _lists_by_seed(op, players)
        for place in range(players):
            add_computer(
                op,
                name=names[place] if place < len(names) else "",
                list_key=lists[place] if place < len(lists) else drawn[place],
                manner=computers[place] if place < len(computers) else Computer.SENSIBLE,
            )
    drain(campaign)
    return _advance(campaign, "campaign.start", starting.start)


def play_phase(campaign: Campaign) -> Campaign:
    """Close the open phase as a deadline would, and let the computers play the next."""
    return _advance(campaign, "phase.call-time", phases.call_time)


def _advance(campaign: Campaign, kind: str, change: Callable[[Operation], None]) -> Campaign:
    with operation(campaign, None, kind) as op:
        before = op.campaign.stage(op.turn)
        change(op)
    drain(campaign)
    campaign = Campaign.objects.get(pk=campaign.pk)
    if failed := Work.objects.filter(campaign=campaign, state=Work.State.FAILED).first():
        raise Stuck(f"{campaign.slug} stopped at {before}: {failed.task} failed with {failed.error}")
    if campaign.stage(campaign.current_turn()) == before:
        raise Stuck(f"{campaign.slug} stopped at {before}, which would not close.")
    return campaign


def _lists_by_seed(op: Operation, players: int) -> list[str]:
    """No list is played twice until each has been played once."""
    offered = op.ruleset.catalogue.on_offer(op.ruleset.catalogue.lists)
    keys = sorted((each.key for each in offered), key=lambda key: derived_number(op.campaign.seed, f"list/{key}"))
    return [keys[place % len(keys)] for place in range(players)]


def _free_name(base: str) -> str:
    names = (f"{base} ({number})" if number > 1 else base for number in count(1))
    return next(name for name in names if not Campaign.objects.filter(name=name).exists())


def _free_slug(name: str) -> str:
    base = slugify(name)[:50]
    slugs = (f"{base}-{number}" if number > 1 else base for number in count(1))
    return next(slug for slug in slugs if not Campaign.objects.filter(slug=slug).exists())
