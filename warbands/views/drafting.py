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
from warbands import edits, founding, rosters
from warbands.afresh import unwilling_defenders
from warbands.drafts import Draft, draft_context, samples
from warbands.models import Roster
from warbands.views.finding import address, roster_or_404
from warbands.workshop import keeping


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
            if "saved" in sent:
                draft = founding.enter_saved(op, player, keeping.find(viewer.user, sent.get("saved", "")).value)
            else:
                ready_made = sent.get("start") == "ready-made"
                draft = founding.choose_list(op, player, sent.get("list", ""), ready_made=ready_made)
            op.record.result = address(viewer, "draft", draft)

        return act(viewer, "warband.choose-list", start, player=player)
    saved = (each for each in keeping.saved_by(viewer.user) if keeping.fits(each.value, viewer.ruleset.catalogue))
    context = {
        "player": player,
        "roster": roster,
        "samples": samples(viewer.ruleset),
        "shelf": [(each, Draft(each.value, viewer.ruleset)) for each in saved],
        "old_list": viewer.ruleset.catalogue.lists.get(player.list_key),
    }
    return page(viewer, "warbands/choose.html", context)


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
    form, asked = forms.Form(sent), {name: sent.get(name, "") for name in sent} if sent else {}
    if sent is not None:
        then = raising if "place" in sent else address(viewer, "roster" if "found" in sent else "draft", roster)
        kind = "warband.found" if "found" in sent else "warband.draft"
        typed = form if {"rename", "die", "found", "place"} & set(sent) else None
        done = attempt(
            viewer,
            kind,
            lambda op: _change(op, roster, asked),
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
        "errors": form.non_field_errors(),
        "dice": viewer.ruleset.settings.dice,
        "unwilling": unwilling_defenders(roster.player, roster.list_key, viewer.ruleset.catalogue),
    }
    context |= draft_context(rosters.read(roster), viewer.ruleset, asked, gold)
    return page(viewer, "warbands/draft.html", context)


@member_view
def reopen(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    roster = roster_or_404(viewer, seat, number)
    if founding.is_imported(roster) and viewer.may_act_for(roster.player):
        return go(viewer.request, viewer.url("arrivals:upload", seat))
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
    if edits.is_of_the_whole(sent):  # a further warband is founded on the page that places it
        if "rename" in sent:
            founding.rename(op, roster, sent["rename"])
        if "found" in sent:
            founding.found(op, roster)
    elif "warrior" in sent and {"spell", "die"} & set(sent):
        founding.roll_spell(op, roster, edits.warrior_meant(rosters.read(roster), sent), sent.get("die"))
    else:
        founding.edit(op, roster, lambda value, _: edits.edited(value, op.ruleset, sent))
