"""Archiving and deleting a campaign, and deleting an account."""

import logging

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.confirming import PasswordForm
from accounts.models import User
from accounts.names import name_key
from accounts.views import require_owner, signed_in, somebody_else
from campaign.models import Player
from campaign.pages import organiser_view, page
from campaign.submits import act, go
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from turns.clock import keeping
from turns.keeping import archiving, leaving
from turns.keeping.deleting import delete_campaign

logger = logging.getLogger(__name__)


class NameForm(forms.Form):
    name = forms.CharField(
        label="Type the campaign’s name to confirm",
        max_length=200,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer.posted)
        self.wanted = viewer.campaign.name

    def clean_name(self) -> None:
        if _legible(self.cleaned_data["name"]) != _legible(self.wanted):
            raise forms.ValidationError(f"That is not its name, so nothing was deleted. It is called {self.wanted}.")


def _legible(name: str) -> str:
    return name_key("".join(char for char in name if char.isprintable() or char.isspace()))


@organiser_view
def campaign(viewer: Viewer) -> HttpResponse:
    asked = viewer.request.POST.get("do")
    if asked == "archive":
        return act(viewer, "keeping.archive", archiving.archive)
    if asked == "bring-back":
        return act(viewer, "keeping.bring-back", archiving.bring_back, then=viewer.url("turns:organise"))
    return page(viewer, "keeping/campaign.html", {"paused": keeping.is_paused(viewer.campaign, viewer.turn)})


@organiser_view
def delete(viewer: Viewer) -> HttpResponse:
    form = NameForm(viewer)
    if not form.is_valid():
        return page(viewer, "keeping/delete.html", {"form": form})
    delete_campaign(viewer.campaign)
    logger.warning("Account %s deleted the campaign %s.", viewer.user.pk, viewer.campaign.slug)
    messages.success(viewer.request, f"{viewer.campaign} has been deleted.")
    return go(viewer.request, "/")


@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    return _delete(request, signed_in(request))


@login_required
def delete_person(request: HttpRequest, pk: int) -> HttpResponse:
    require_owner(request)
    return _delete(request, somebody_else(pk))


def _delete(request: HttpRequest, person: User) -> HttpResponse:
    reader, form = signed_in(request), PasswordForm(request)
    if form.is_valid():
        try:
            leaving.delete_account(person, by=reader)
        except Refusal as refusal:
            messages.error(request, refusal.message)
        else:
            if person == reader:
                logout(request)
            messages.success(request, f"The account of {person} has been deleted.")
            return redirect("/" if person == reader else "accounts:people")
    context = {
        "form": form,
        "person": person,
        "own": person == reader,
        "organised": leaving.organised_alone(person),
        "seats": Player.objects.filter(user=person).select_related("campaign").order_by("campaign__name"),
    }
    return render(request, "keeping/delete_account.html", context)
