"""The inbox, turning email off, and the organiser's page for Discord and email."""

import secrets

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from campaign.models.news import Outgoing
from campaign.news import channel, discord, inbox, letters, outbox
from campaign.pages import member_view, organiser_view, page
from campaign.submits import act, attempt, go, one_time_key
from campaign.visibility import Viewer
from rulebook.refusal import Refusal

NOTICES_A_PAGE = 30


class WebhookForm(forms.Form):
    webhook = forms.CharField(
        label="Webhook address",
        help_text="Whoever has it can post in the channel, so it is never shown again.",
        error_messages={"required": "Paste the webhook’s address."},
        widget=forms.TextInput({"autocomplete": "off", "inputmode": "url", "spellcheck": "false"}),
    )

    def clean_webhook(self) -> str:
        try:
            return discord.webhook_address(self.cleaned_data["webhook"])
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


@member_view
def news(viewer: Viewer) -> HttpResponse:
    campaign, user, request = viewer.campaign, viewer.user, viewer.request
    if viewer.posted is not None:
        if (wanted := request.POST.get("email")) in ("on", "off"):
            inbox.choose_email(campaign, user, wanted == "on")
            messages.success(request, f"Email from this campaign is {wanted}.")
        return go(request, viewer.url("news:inbox"))
    notices = inbox.notices_of(campaign, user)
    shown = Paginator(notices.order_by("-pk"), NOTICES_A_PAGE).get_page(request.GET.get("page"))
    if new := [notice.pk for notice in shown if not notice.read]:
        notices.filter(pk__in=new).update(read=True)  # the page keeps its copies, which are still marked as new
        viewer.unread = inbox.unread(campaign, user).count()
    context = {"notices": shown, "sends_email": settings.COMETFALL_SENDS_EMAIL}
    return page(viewer, "news/inbox.html", context | {"wants_email": inbox.wants_email(campaign, user)})


@csrf_exempt
def stop_email(request: HttpRequest, token: str) -> HttpResponse:
    """With no sign-in: the letter may have gone to a stranger, and mail programs post here by themselves."""
    outlet = letters.outlet_to_stop(token)
    if outlet is None or outlet.user is None:
        raise Http404
    if request.method == "POST":
        inbox.choose_email(outlet.campaign, outlet.user, False)
    stopped = not inbox.wants_email(outlet.campaign, outlet.user)
    return render(request, "news/stop_email.html", {"name": outlet.campaign.name, "stopped": stopped})


@organiser_view
def delivery(viewer: Viewer) -> HttpResponse:
    form, here = WebhookForm(viewer.posted), viewer.url("news:delivery")
    if form.is_valid():
        webhook = form.cleaned_data["webhook"]
        if done := attempt(viewer, "discord.connect", lambda op: channel.connect(op, webhook), then=here, form=form):
            return done
    context = {
        "form": form,
        "channel": channel.channel_of(viewer.campaign),
        "sends_email": settings.COMETFALL_SENDS_EMAIL,
        "has_public_url": bool(settings.COMETFALL_PUBLIC_URL),
        "posts": _tally(Q(outlet__campaign=viewer.campaign, outlet__user=None)),
        "mail": _tally(Q(outlet__campaign=viewer.campaign, outlet__user__isnull=False)),
    }
    return page(viewer, "news/delivery.html", context)


@organiser_view
def disconnect(viewer: Viewer) -> HttpResponse:
    return act(viewer, "discord.disconnect", channel.disconnect, then=viewer.url("news:delivery"))


@organiser_view
def send_a_test(viewer: Viewer) -> HttpResponse:
    """Through the outbox like any other line, but at once, since the organiser is waiting to hear."""
    request, outlet = viewer.request, channel.channel_of(viewer.campaign)
    if viewer.posted is None:
        pass
    elif outlet is None or outlet.closed:
        messages.error(request, "Connect a Discord channel first.")
    else:
        key = f"test/{one_time_key(request) or secrets.token_hex()}"
        said = discord.plain(f"A test from {viewer.user}. Headlines and deadlines will appear here.")
        channel.queue(outlet, [channel.Line(key, said)])
        channel.send(outlet)
        if outlet.outgoing.filter(key=key, state=Outgoing.State.SENT).exists():
            messages.success(request, "Discord took the test message. Look for it in the channel.")
        elif failed := outbox.troubled(viewer.campaign).filter(user=None).first():
            messages.error(request, failed.trouble)
        else:
            messages.info(request, "The test message is waiting its turn, and will go shortly.")
    return go(request, viewer.url("news:delivery"))


@organiser_view
def try_again(viewer: Viewer) -> HttpResponse:
    if viewer.posted is not None:
        outbox.try_again(viewer.campaign)
        messages.info(viewer.request, "It will be tried again within a minute. Look here afterwards.")
    return go(viewer.request, viewer.url("news:delivery"))


def _tally(which: Q) -> dict[str, int]:
    return dict(Outgoing.objects.filter(which).order_by().values_list("state").annotate(Count("pk")))
