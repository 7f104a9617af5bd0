import hashlib
from io import BytesIO

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from accounts.views import signed_in
from campaign import invitations
from campaign.files import file_reply
from campaign.forms import UploadField
from campaign.pages import organiser_view, page
from campaign.submits import go, one_time_key
from campaign.views.joining import invitation
from campaign.visibility import Viewer
from campaign.work import settle
from cometfall.archives import limits
from cometfall.archives.exporting import export_campaign
from cometfall.archives.importing import import_campaign
from rulebook.refusal import Refusal


class ImportForm(forms.Form):
    archive = UploadField(
        limits.MOST_MEGABYTES,
        ".zip,application/zip",
        help_text=f"The zip file that an export gave you, up to {limits.MOST_MEGABYTES} MB.",
    )


class ExportForm(forms.Form):
    understood = forms.BooleanField(
        label="I understand that every player will be told",
        error_messages={"required": "Tick this to export a campaign that you are playing in."},
    )


@organiser_view
def export(viewer: Viewer) -> HttpResponse:
    form = None if viewer.sees_all_secrets else ExportForm(viewer.posted)
    if viewer.posted is None or (form and not form.is_valid()):
        return page(viewer, "archives/export.html", {"form": form})
    file = BytesIO()
    export_campaign(viewer.campaign, viewer.user, file)
    name = f"{viewer.campaign.slug}-{timezone.now():%Y-%m-%d}.cometfall.zip"
    reply = file_reply(file.getvalue(), "application/zip", name)
    reply["Cache-Control"] = "no-store"
    return reply


@login_required
def upload(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        content = form.cleaned_data["archive"]
        key = one_time_key(request)
        key = key and hashlib.sha256(key.encode() + content).hexdigest()  # another file is another request
        try:
            campaign = import_campaign(content, signed_in(request), key)
        except Refusal as refusal:
            form.add_error("archive", f"{refusal.message} Nothing was imported.")
        else:
            settle(campaign)
            messages.success(request, "The campaign was imported, and you organise it.")
            return go(request, reverse("archives:seats", args=[campaign.slug]))
    return render(request, "archives/import.html", {"form": form}, status=422 if form.is_bound else 200)


@organiser_view
def seats(viewer: Viewer) -> HttpResponse:
    """Every link that an imported campaign's players need, on one page."""
    links = [
        (player, invitation(viewer.request, "campaign:claim", player.claim_token))
        for player in viewer.players
        if player.user_id is None and invitations.has_a_link(player)
    ]
    return page(viewer, "archives/seats.html", {"links": links})
