"""The words in which the access table is written, and the routes that it must cover."""

import os
from dataclasses import dataclass, field

from django.urls import URLResolver, get_resolver, reverse

THOROUGH = os.environ.get("COMETFALL_THOROUGH") == "1"  # adds the pairings that differ least from the others

# Greta organises and does not play. Whatever an address is about is Ilse's, and Karl has no part in it.
ORGANISER, OWNER, RIVAL = frozenset({"organiser"}), frozenset({"owner"}), frozenset({"rival"})
SITE_OWNER = frozenset({"site's owner"})  # who is in no campaign
NOBODY = frozenset()
SEAT = ORGANISER | OWNER
MEMBERS = SEAT | RIVAL
SIGNED_IN = MEMBERS | SITE_OWNER | {"outsider"}  # the outsider organises another campaign
ANYBODY = SIGNED_IN | {"visitor", "link holder"}


@dataclass(frozen=True)
class Rule:
    """Who may GET and POST a route. None is a method that it has no use for, which must then change nothing."""

    route: str
    args: tuple  # less the campaign's slug
    get: frozenset | None
    post: frozenset | None
    sent: dict = field(default_factory=dict)  # enough for a POST to reach the check that is meant
    query: str = ""
    refusal: int = 403  # what a member who may not is told; 422 is the page again, with the reason

    @property
    def is_in_a_campaign(self):
        return ROUTES[self.route, len(self.args)]

    def address(self, ids):
        args = [str(each).format_map(ids) for each in self.args]
        if self.is_in_a_campaign:
            args.insert(0, ids["slug"])
        return reverse(self.route, args=args) + self.query.format_map(ids)

    def data(self, ids):
        return {name: str(value).format_map(ids) for name, value in self.sent.items()}


def page(who, route, *args, **options):
    return Rule(route, args, who, None, **options)


def button(who, route, *args, **options):
    return Rule(route, args, None, who, **options)


def form(who, route, *args, read_by=None, **options):
    return Rule(route, args, read_by or who, who, **options)


def _routes(resolver, namespaces=(), names=()):
    for pattern in resolver.url_patterns:
        arguments = [*names, *pattern.pattern.regex.groupindex]
        if getattr(pattern, "namespace", None) == "api":
            continue  # it takes tokens and no session: tests/cometfall/api/test_access.py walks its every route
        if isinstance(pattern, URLResolver):
            yield from _routes(pattern, [*namespaces, *filter(None, [pattern.namespace])], arguments)
        else:
            name = ":".join([*namespaces, pattern.name or str(pattern.pattern)])
            in_a_campaign = arguments[:1] == ["slug"] and not name.startswith("rules:")
            yield (name, len(arguments) - in_a_campaign), in_a_campaign


# Whether each is under a campaign, by its name and its number of arguments, since one name may serve two addresses.
ROUTES = dict(_routes(get_resolver()))
