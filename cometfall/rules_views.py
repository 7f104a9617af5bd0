"""The rules pages. They hold nothing of any campaign, so they need no sign-in."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, re_path, reverse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from campaign.pages import last_campaign
from rulebook.pages.book import Rule, core_book
from rulebook.pages.markup import as_html

_LONGEST_QUERY = 200
_ICONS = {
    "turn": "hourglass",
    "territories": "map",
    "movement": "march",
    "combat": "battle",
    "diplomacy": "coins",
    "founding": "warband",
    "post-battle": "scroll",
    "defence": "shield",
    "enhancements": "tower",
    "warbands": "flag",
    "ambuscade": "aim",
    "at-the-table": "sword",
    "captives": "lock",
    "computer": "computer",
    "deadlines": "clock",
    "dice": "dice",
    "experience": "advance",
    "exploration": "compass",
    "gauntlet": "retreat",
    "generator": "park",
    "home-made": "quill",
    "house-rules": "scales",
    "injuries": "wound",
    "losses": "grave",
    "mayhem": "flame",
    "recruiting": "hired",
    "rescue": "key",
    "seats": "players",
    "simulator": "cog",
    "trading": "stash",
    "undo": "undo",
    "unplayed": "pause",
    "village": "urban",
    "wheel-of-time": "serpent",
}


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()[:_LONGEST_QUERY]
    if cited := core_book().rule(query):
        return redirect(_address(cited))
    hits = core_book().search(query)
    return _contents(request, query=query, hits=[(hit, _address(hit.rule)) for hit in hits])


@require_safe
def page(request: HttpRequest, slug: str) -> HttpResponse:
    pages = list(core_book().pages.values())
    if (shown := core_book().pages.get(slug)) is None:
        return _contents(request, status=404, missing=f"The rules have no page called “{slug}”.")
    place = pages.index(shown)
    context = {
        "page": shown,
        "pages": pages,
        "icon": _ICONS.get(slug, "book"),
        "introduction": _html(shown.introduction),
        "rules": [(each, _html(each.markdown)) for each in shown.rules],
        "previous": pages[place - 1] if place else None,
        "next": pages[place + 1] if place + 1 < len(pages) else None,
    }
    return render(request, "rules/page.html", context | last_campaign(request))


@require_safe
def rule(request: HttpRequest, rule_id: str) -> HttpResponse:
    """Every "Why?" comes here, so that a rule can move to another page without breaking a link."""
    if cited := core_book().rule(rule_id):
        return redirect(_address(cited))
    return _contents(request, status=404, missing=f"There is no rule {rule_id.upper()}.")


def _contents(request: HttpRequest, status: int = 200, **context: object) -> HttpResponse:
    topics = [(each, _ICONS.get(slug, "book")) for slug, each in core_book().pages.items()]
    return render(request, "rules/index.html", {"topics": topics, **context, **last_campaign(request)}, status=status)


def _address(cited: Rule) -> str:
    return f"{reverse('rules:page', args=[cited.page])}#{cited.id}"


@cache
def _html(markdown: str) -> SafeString:
    return SafeString(as_html(markdown, lambda rule_id: reverse("rules:rule", args=[rule_id])))


app_name = "rules"
urlpatterns = [
    path("", index, name="index"),
    re_path(r"^(?P<rule_id>[A-Za-z]+-[0-9]+)/$", rule, name="rule"),
    path("<slug:slug>/", page, name="page"),
]
