from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaign.files import file_reply
from campaign.forms import UploadField
from campaign.models import Status
from campaign.pages import member_view, organiser_view, page
from campaign.submits import attempt
from campaign.visibility import Viewer
from rulebook.house import pack_file
from rulebook.house.differences import compare
from rulebook.house.schema import schema_text
from rulebook.house.sharing import to_share
from rulebook.refusal import Refusal
from turns.house.packs import importing
from turns.house.packs.showing import by_topic, changed_settings
from turns.house.packs.storing import whole_rules


class _PackField(UploadField):
    def clean(self, data: Any, initial: Any = None) -> bytes:
        return super().clean(data, initial) if data else b""


class ImportForm(forms.Form):
    file = _PackField(pack_file.MOST_MEGABYTES, ".yaml,.yml,.json,.txt", label="A pack’s file", required=False)
    text = forms.CharField(
        label="Or its text",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "wrap": "off", "autocapitalize": "off"}),
    )
    how = forms.ChoiceField(
        label="The house rules that you have",
        choices=[("merge", "Keep them, and add the pack’s"), ("replace", "Replace them with the pack’s")],
        initial="merge",
        widget=forms.RadioSelect,
    )


@member_view
def house_rules(viewer: Viewer) -> HttpResponse:
    bare, whole = whole_rules(viewer.campaign)
    found = compare(bare, {}, whole)
    context = {
        "topics": by_topic(each for each in found if not each.imported),
        "imported": by_topic(each for each in found if each.imported),
        "settings": changed_settings(viewer.ruleset),
        "may_change": viewer.is_organiser and viewer.campaign.status != Status.FINISHED,
    }
    return page(viewer, "packs/page.html", context)


@member_view
def export(viewer: Viewer) -> HttpResponse:
    address = viewer.request.build_absolute_uri(reverse("packs:schema"))
    text = pack_file.write(to_share(*whole_rules(viewer.campaign)), viewer.campaign.name, address)
    return file_reply(text, "application/yaml; charset=utf-8", f"{viewer.campaign.slug}.house-rules.yaml")


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return HttpResponse(schema_text(), content_type="application/schema+json; charset=utf-8")


@organiser_view
def import_pack(viewer: Viewer) -> HttpResponse:
    """A file's text goes into the box, where a fault can be mended, and comes back with the confirmation."""
    posted = viewer.posted.copy() if viewer.posted is not None else None
    form = ImportForm(posted, viewer.request.FILES if posted is not None else None)
    context: dict[str, Any] = {"form": form, "holds_still": True, "over": viewer.campaign.status == Status.FINISHED}
    if posted is None or not form.is_valid():
        return page(viewer, "packs/import.html", context)
    content, replacing = form.cleaned_data["file"], form.cleaned_data["how"] == "replace"
    try:
        text = pack_file.decoded(content) if content else form.cleaned_data["text"]
        posted["text"] = text
        pack = pack_file.read(text)
        plan = importing.plan(viewer.campaign, pack, replacing=replacing)
    except Refusal as refusal:
        form.add_error(None, refusal.message)
        return page(viewer, "packs/import.html", context)
    if mark := posted.get("confirm"):
        change = partial(importing.adopt, pack=pack, mark=mark, replacing=replacing)
        if done := attempt(viewer, "house.import", change, then=viewer.url("packs:page"), form=form):
            return done
    response = page(
        viewer, "packs/import.html", context | {"pack": pack, "plan": plan, "topics": by_topic(plan.changes)}
    )
    response.status_code = 422 if form.errors else 200
    return response
