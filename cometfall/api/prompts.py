"""The rolls, choices and rulings that are being asked for."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Query, Router
from pydantic import Field

from campaign import models, prompts
from campaign.operations import Operation
from campaign.visibility import Viewer
from cometfall.api.access import reader
from cometfall.api.errors import Failure
from cometfall.api.shapes import Key, Number, Paging, Sent, Shown, page_of
from cometfall.api.writing import Receipt, perform, writer
from rulebook.dice import Dice
from rulebook.steps import ANY_NUMBER
from scenarios.engagements import engagements
from scenarios.models import Battle
from scenarios.unplayed.stand_ins import at_the_table

router = Router(tags=["Prompts"])
_RULING = models.Prompt.Kind.RULING


class Option(Shown):
    key: str
    label: str
    detail: str = ""


class Prompt(Shown):
    id: str
    seat: int
    """Who is asked. A ruling is about this seat, and is asked of the organisers."""
    kind: str
    """`roll`, `choice`, `words` or `ruling`."""
    text: str
    rule: str | None
    dice: str | None
    """What a roll is made with, such as `2D6`."""
    options: list[Option]
    pick: int | None
    """How many of a choice's options to take. Null for any number, none included."""
    page: str | None


class Answer(Sent):
    """Give the one field that suits the prompt. An empty object has the app make a roll."""

    dice: Annotated[list[Number], Field(max_length=40)] | None = None
    """The face of each real die."""
    roll_the_rest: bool = False
    """Have the app make this roll, and the later ones of the same sequence."""
    options: Annotated[list[Key], Field(max_length=1000)] | None = None
    """The keys of those chosen."""
    words: Annotated[str, Field(max_length=1000)] | None = None


@dataclass(frozen=True)
class Asked:
    prompt: models.Prompt
    answerer: Viewer  # with a stand-in's powers, if it takes those


@router.get("/campaigns/{slug:slug}/prompts", response=page_of(Prompt), summary="The prompts that you can answer")
def list_prompts(request: HttpRequest, slug: str, paging: Query[Paging]) -> Any:
    """Oldest first. Choosing a scenario, setting it up and the post-battle sequence are all played as prompts."""
    viewer = reader(request, slug)
    found = [each.prompt for each in open_to(viewer, prompts.unanswered(viewer.campaign))]
    return paging.of(request, found, partial(map, _prompt))


@router.post("/campaigns/{slug:slug}/prompts/{slug:prompt}/answer", response=Receipt, summary="Answer a prompt")
def answer_prompt(request: HttpRequest, slug: str, prompt: str, sent: Answer) -> Receipt:
    viewer = writer(request, slug)
    if sum([sent.dice is not None, sent.roll_the_rest, sent.options is not None, sent.words is not None]) > 1:
        raise Failure(422, "Give only one of dice, roll_the_rest, options and words.")
    asked = _find(viewer, prompt)
    row = asked.prompt

    def answer(op: Operation) -> None:
        if sent.options is not None:
            prompts.answer_choice(op, row, sent.options)
        elif sent.words is not None:
            (prompts.answer_ruling if row.kind == _RULING else prompts.answer_words)(op, row, sent.words)
        else:
            if sent.dice is not None and row.dice:
                Dice.parse(row.dice).showing(sent.dice)  # or a total of 12 would be read as a 1 and a 2
            typed = None if sent.dice is None else " ".join(map(str, sent.dice))
            prompts.answer_roll(op, row, typed, and_the_rest=sent.roll_the_rest)

    return perform(asked.answerer, f"prompt.{row.kind}", answer, player=None if row.kind == _RULING else row.player)


def id_of(prompt: models.Prompt) -> str:
    """Of game names only, so it is the same in a copy of the campaign."""
    name = f"{prompt.player.seat}/{prompt.key}/{prompt.name}"
    return f"{prompt.number}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def open_to(viewer: Viewer, asked: Iterable[models.Prompt]) -> Iterator[Asked]:
    """A seat's prompts can tell what its treasury holds, so they are its secrets. Those before a game are not."""
    unsettled = Battle.objects.filter(campaign=viewer.campaign).exclude(state=Battle.State.SETTLED)
    theirs = unsettled if viewer.is_organiser else unsettled.filter(stances__stand_in__user=viewer.user)
    tables = {
        subject: engagement
        for engagement in engagements(viewer.campaign, pk__in=theirs)
        for subject in filter(None, (engagement.battle.pk, engagement.battle.preparing_id))
    }
    for prompt in asked:
        table = tables.get(prompt.subject) if prompt.subject else None
        if viewer.may_answer(prompt):
            if table or prompt.kind == _RULING or viewer.sees_secrets_of(prompt.player):
                yield Asked(prompt, viewer)
        elif table and (stand_in := at_the_table(viewer, table)).may_answer(prompt):
            yield Asked(prompt, stand_in)


def _find(viewer: Viewer, wanted: str) -> Asked:
    """One that has been answered is found too, so that the refusal says so."""
    if parts := re.fullmatch(r"([0-9]{1,9})-\w+", wanted):
        rows = models.Prompt.objects.filter(campaign=viewer.campaign, number=int(parts[1])).select_related("player")
        named = sorted((row for row in rows if id_of(row) == wanted), key=lambda row: row.answer is not None)
        if asked := next(open_to(viewer, named), None):
            return asked
    raise Failure(404, "That question is no longer being asked, or is not yours to answer.")


def _prompt(row: models.Prompt) -> Prompt:
    return Prompt(
        id=id_of(row),
        seat=row.player.seat,
        kind=row.kind,
        text=row.text,
        rule=row.rule or None,
        dice=row.dice or None,
        options=row.options,
        pick=row.pick if row.kind == models.Prompt.Kind.CHOICE and row.pick != ANY_NUMBER else None,
        page=row.url or None,
    )
