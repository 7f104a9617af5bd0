"""Drawing up warbands outside any campaign, under the rules as written."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.cache import patch_cache_control

from accounts.models import User
from campaign.models import Player, Status
from campaign.submits import go, one_time_key
from rulebook import roster as values
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.warbands import founding
from rulebook.warbands.names import tidy_name
from warbands import edits
from warbands.drafts import Draft, draft_context, samples
from warbands.models import Roster
from warbands.printing import print_context
from warbands.workshop import keeping

View = Callable[..., HttpResponse]


def _own(view: View) -> View:
    """The view is given the signed-in user too."""

    @wraps(view)
    def with_user(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        response = view(request, request.user, **kwargs)
        patch_cache_control(response, private=True, no_cache=True)
        return response

    return login_required(with_user)


@_own
def everything(request: HttpRequest, user: User) -> HttpResponse:
    if request.method == "POST":
        try:
            return _copy_or_delete(request, user)
        except Refusal as refusal:
            messages.error(request, refusal.message)
            return go(request, request.path)
    rules = Ruleset()
    shelf = [(each, Draft(each.value, rules)) for each in keeping.saved_by(user)]
    return render(request, "workshop/all.html", {"shelf": shelf})


@_own
def new(request: HttpRequest, user: User) -> HttpResponse:
    rules = Ruleset()
    if request.method != "POST":
        return render(request, "workshop/new.html", {"samples": samples(rules)})
    start = founding.ready_made if request.POST.get("start") == "ready-made" else founding.start_over
    try:
        chosen = rules.catalogue.warband_list(request.POST.get("list", ""))
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return go(request, request.path)
    value = start(values.Roster(chosen.key, f"My {chosen.name}"), rules.catalogue, chosen.key)
    return go(request, keeping.keep(user, value, one_time_key(request)).get_absolute_url())


@_own
def draft(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    saved, rules = get_object_or_404(keeping.saved_by(user), pk=pk), Ruleset()
    sent, errors = {name: request.POST.get(name, "") for name in request.POST}, []
    if request.method == "POST":
        try:
            keeping.change(saved, lambda value: _edited(value, rules, sent), one_time_key(request))
            return go(request, reverse("workshop:print", args=[pk]) if "print" in sent else request.path)
        except Refusal as refusal:
            if "rename" not in sent:
                messages.error(request, refusal.message)
                return go(request, request.path)
            errors = [refusal.message]
    context = {"roster": saved, "errors": errors, "seats": _seats_to_fill(user)}
    context |= draft_context(saved.value, rules, sent)
    return render(request, "workshop/draft.html", context, status=422 if errors else 200)


@_own
def printed(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    saved, rules = get_object_or_404(keeping.saved_by(user), pk=pk), Ruleset()
    drawn_up = Draft(saved.value, rules)
    caption = " ".join(["Not a legal warband yet.", *drawn_up.problems]) if drawn_up.problems else ""
    context = print_context(saved.value, rules, gold=drawn_up.gold_left, caption=caption, back=saved.get_absolute_url())
    return render(request, "warbands/print.html", context)


def _copy_or_delete(request: HttpRequest, user: User) -> HttpResponse:
    saved = keeping.find(user, request.POST.get("saved", ""))
    if "copy" in request.POST:
        copy = keeping.keep(user, saved.value, one_time_key(request))
        messages.success(request, f"The copy is called {copy}.")
    elif "delete" in request.POST:
        saved.delete()
        messages.success(request, f"{saved} was deleted.")
    else:
        raise Refusal(edits.UNREADABLE)
    return go(request, request.path)


def _edited(value: values.Roster, rules: Ruleset, sent: Mapping[str, str]) -> values.Roster:
    if edits.is_of_the_whole(sent):
        return replace(value, name=tidy_name(sent.get("rename", value.name)))
    return edits.edited(value, rules, sent)


def _seats_to_fill(user: User) -> QuerySet[Player]:
    """Each knows whether it `has_draft`, which entering a warband would replace."""
    own = Roster.objects.filter(player=OuterRef("pk"), kind=Roster.Kind.WARBAND)
    seats = Player.objects.filter(~Exists(own.filter(founded=True)), user=user).annotate(has_draft=Exists(own))
    return seats.exclude(campaign__status=Status.FINISHED).select_related("campaign").order_by("-campaign__created_at")
