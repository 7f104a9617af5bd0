"""The public generator, and a battle's table."""

import secrets
from typing import Any
from urllib.parse import urlencode

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaign.operations import Operation
from campaign.pages import last_campaign, member_view, page
from campaign.submits import attempt
from campaign.visibility import Viewer
from rulebook.generator import zones
from rulebook.generator.chance import SEED_DICE, seeded
from rulebook.generator.game import generate
from rulebook.generator.terrain import lay_terrain
from scenarios.engagements import Engagement
from scenarios.generator import laying
from scenarios.generator.drawing import Drawing
from scenarios.generator.forms import ARMIES, DEFAULTS, OptionsForm, PointsForm, TableForm, complaints
from scenarios.generator.showing import table_context
from scenarios.views.showing import engagement_or_404


@require_safe
def generator(request: HttpRequest) -> HttpResponse:
    """It holds nothing of any campaign, so it needs no sign-in."""
    options = {name: request.GET.get(name, default) for name, default in (DEFAULTS | {"seed": ""}).items()}
    if "fresh" in request.GET or not options["seed"].strip():
        return redirect(f"{request.path}?{urlencode(options | {'seed': secrets.token_hex(4)})}")
    form = OptionsForm(options)
    context: dict[str, Any] = {"form": form, "complaints": complaints(form), **last_campaign(request)}
    if not form.is_valid():
        return render(request, "generator/generator.html", context, status=400)
    table = _drawn(form, request.GET.get("zone", ""))
    kept = options | ({"zone": table.picked} if table.picked else {})
    context |= {
        "laid_table": table,
        "address": f"{request.path}?{urlencode(options)}",
        "link": request.build_absolute_uri(f"{request.path}?{urlencode(kept)}"),
        "kept": kept,
    }
    return render(request, "generator/generator.html", context | _calculator(request, table))


def _drawn(form: OptionsForm, zone: str) -> Drawing:
    source = seeded(form.cleaned_data["seed"])
    if form.cleaned_data["steps"] == "terrain":
        return Drawing(lay_terrain(source, form.terms.feet))
    game = generate(source, form.terms)
    return Drawing(game.terrain, game, ARMIES, zone if zone in zones.choices(game.deployment) else "")


def _calculator(request: HttpRequest, table: Drawing | None) -> dict[str, Any]:
    if table is None or table.game is None:
        return {}
    form = PointsForm(request.GET, table.game, table.armies)
    return {"points_form": form, "points_complaints": complaints(form)}


@member_view
def battle(viewer: Viewer, number: int) -> HttpResponse:
    engagement = engagement_or_404(viewer, number)
    form = TableForm(viewer.posted)
    if form.is_valid() and (done := _submit(viewer, engagement, form)):
        return done
    own, shown, picker = engagement.party(viewer.player), table_context(engagement), laying.zone_picker(engagement)
    context = {
        "engagement": engagement,
        "battle": engagement.battle,
        "form": form,
        "complaints": complaints(form),
        "seed_dice": SEED_DICE,
        "why_not": laying.why_not_lay(engagement),
        "may_lay": own in engagement.playing,
        "may_pick": picker is not None and picker == viewer.player,
    }
    calculator = {} if engagement.settled else _calculator(viewer.request, shown["laid_table"])
    return page(viewer, "generator/battle.html", context | shown | calculator)


def _submit(viewer: Viewer, engagement: Engagement, form: TableForm) -> HttpResponse | None:
    row, player, sent = engagement.battle, viewer.player, form.cleaned_data
    if player is None or engagement.party(player) is None:
        raise PermissionDenied("Only a side of this battle can do that. An organiser can act for one.")
    then, typed = viewer.url("generator:battle", row.number), sent["dice"] if sent["how"] == "typed" else None

    def change(op: Operation) -> None:
        if sent["zone"]:
            laying.pick_zone(op, row, player, sent["zone"])
        else:
            laying.lay_out(op, row, player, typed)

    return attempt(viewer, "battle.table", change, then=then, player=player, form=form)
