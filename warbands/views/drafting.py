"""Choosing a list, and drawing up a warband from it."""

from collections.abc import Mapping

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from campaign.models import Player
from campaign.operations import Operation
from campaign.pages import member_view, page, seat_or_404
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook import roster as values
from rulebook.refusal import Refusal
from rulebook.warbands import founding as rules
from rulebook.warbands import mutations, outfitting
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.names import LONGEST_NAME
from warbands import founding, rosters
from warbands.drafts import Draft
from warbands.models import Roster
from warbands.views.finding import address, roster_or_404

_UNREADABLE = "That is not a change that this page offers. Reload it and try again."


@member_view
def choose(viewer: Viewer, seat: int) -> HttpResponse:
    player = seat_or_404(viewer, seat)
    roster = founding.first_warband(player)
    if roster and roster.founded and viewer.posted is None:
        return go(viewer.request, address(viewer, "roster", roster))
    if closed := _closed(viewer, player):
        return closed
    if (sent := viewer.posted) is not None:

        def start(op: Operation) -> None:
            ready_made = sent.get("start") == "ready-made"
            draft = founding.choose_list(op, player, sent.get("list", ""), ready_made=ready_made)
            op.record.result = address(viewer, "draft", draft)

        return act(viewer, "warband.choose-list", start, player=player)
    catalogue = viewer.ruleset.catalogue
    samples = [
        Draft(rules.ready_made(values.Roster(key, ""), catalogue, key), viewer.ruleset) for key in catalogue.lists
    ]
    return page(viewer, "warbands/choose.html", {"player": player, "roster": roster, "samples": samples})


@member_view
def draft(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    roster = roster_or_404(viewer, seat, number)
    sent = viewer.posted
    if roster.founded and sent is None:
        return go(viewer.request, address(viewer, "roster", roster))
    if closed := _closed(viewer, roster.player):
        return closed
    raising = viewer.url("deploying:second", seat)
    if roster.is_further and sent is None and not roster.warriors.exists():
        return go(viewer.request, raising)
    # The page has many small forms, and the rulebook checks what they send. This one only carries a refusal back.
    form = forms.Form(sent)
    if sent is not None:
        then = raising if "place" in sent else address(viewer, "roster" if "found" in sent else "draft", roster)
        kind = "warband.found" if "found" in sent else "warband.draft"
        typed = form if {"rename", "die", "found", "place"} & set(sent) else None
        done = attempt(
            viewer,
            kind,
            lambda op: _change(op, roster, {name: sent.get(name, "") for name in sent}),
            then=then,
            player=roster.player,
            form=None if roster.founded else typed,
        )
        if done or roster.founded or typed is None:
            return done or go(viewer.request, address(viewer, "draft", roster))
    gold = viewer.ruleset.settings.warband_price if roster.is_further else None
    context = {
        "roster": roster,
        "player": roster.player,
        "draft": Draft(rosters.read(roster), viewer.ruleset, gold),
        "errors": form.non_field_errors(),
        "sent": sent.dict() if sent else {},
        "longest_name": LONGEST_NAME,
    }
    if sent and sent.get("warrior") not in [None, *(str(row.number) for row in roster.warriors.all())]:
        context["sent"] = {}  # his card has gone, so the refusal is shown at the top
    return page(viewer, "warbands/draft.html", context)


@member_view
def reopen(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    roster = roster_or_404(viewer, seat, number)
    then = address(viewer, "draft", roster)
    return act(viewer, "warband.reopen", lambda op: founding.reopen(op, roster), then=then, player=roster.player)


def _closed(viewer: Viewer, player: Player) -> HttpResponse | None:
    """A draft is its seat's secret. An organiser who plays is offered the open way in."""
    if viewer.sees_secrets_of(player):
        return None
    if viewer.is_organiser and viewer.posted is None:
        return page(viewer, "warbands/unfounded.html", {"player": player})
    raise PermissionDenied(f"Only {player}, or an organiser acting for them, can draw up this warband.")


def _change(op: Operation, roster: Roster, sent: Mapping[str, str]) -> None:
    if "warrior" in sent:
        number = _warrior_meant(roster, sent)
        if "spell" in sent or "die" in sent:
            founding.roll_spell(op, roster, number, sent.get("die"))
        else:
            founding.edit(op, roster, lambda value, catalogue: _edited(value, catalogue, number, sent))
    elif "hire" in sent:
        founding.edit(op, roster, lambda value, catalogue: rules.hire(value, catalogue, sent["hire"]))
    elif {"rename", "found", "place"} & set(sent):  # a further warband is founded on the page that places it
        if "rename" in sent:
            founding.rename(op, roster, sent["rename"])
        if "found" in sent:
            founding.found(op, roster)
    else:
        raise Refusal(_UNREADABLE)


def _warrior_meant(roster: Roster, sent: Mapping[str, str]) -> int:
    """A draft reuses the numbers of those dismissed, so a page left open might otherwise change somebody else."""
    for warrior in roster.warriors.all():
        if (str(warrior.number), warrior.unit) == (sent["warrior"], sent.get("unit")):
            return warrior.number
    raise Refusal("That warrior is no longer on the roster: it was changed on another screen.")


def _edited(roster: values.Roster, catalogue: Catalogue, number: int, sent: Mapping[str, str]) -> values.Roster:
    match sent:
        case {"buy": code}:
            return outfitting.buy_item(roster, catalogue, number, *code.split(":", 1))
        case {"remove": code}:
            return outfitting.remove_item(roster, number, *code.split(":", 1))
        case {"mutate": key}:
            return mutations.add_mutation(roster, catalogue, number, key)
        case {"unmutate": key}:
            return mutations.remove_mutation(roster, catalogue, number, key)
        case {"models": models} if models.isdecimal() and len(models) < 4:
            return rules.resize(roster, catalogue, number, int(models))
        case {"rename": name}:
            return rules.rename(roster, number, name)
        case {"dismiss": _}:
            return rules.dismiss(roster, number)
    raise Refusal(_UNREADABLE)
