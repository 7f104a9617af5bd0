"""One turn of a built campaign, with everything timed on the way."""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from urllib.parse import urlsplit

from django.urls import Resolver404, resolve, reverse

from benchmarks.speed.figures import PAGE, Figure
from benchmarks.speed.playing import Table
from benchmarks.speed.visiting import Reply, Visitor
from campaign import ledger, undo
from campaign.models import Campaign, Player
from rulebook.map import movement, routes
from scenarios.models import Side
from territories.boards import load_board
from turns import rewinding
from warbands.models import Roster

Figures = Iterator[tuple[str, Figure]]
FORCES = 30
_LINK = re.compile(r'<a\b(?![^>]*\bdownload\b)[^>]*?\bhref="(/[^"#]*)')
_ASSET = re.compile(r'<(?:script\b[^>]*\bsrc|link\b[^>]*"stylesheet"[^>]*\bhref)="([^"]+)"')
_POLL = re.compile(r'data-poll="([^"]+)"\s+data-revision="(\d+)"')


class Run:
    def __init__(self, campaign: Campaign, repeats: int, only: str, clock: Callable[[], float]) -> None:
        """`only` is a pattern for the names of the figures that are wanted."""
        self.campaign, self.repeats, self.wanted = campaign, repeats, re.compile(only).search
        self.table, self.clock = Table(campaign), clock
        self.player = Player.objects.get(campaign=campaign, seat=1)
        self.desk = Visitor(self.table.organiser, clock)
        self.visitors = [self.desk]
        self.phone = self._visitor(self.player)
        self.home = campaign.get_absolute_url()

    def figures(self) -> Figures:
        yield from self._headline_pages()
        yield from self._adjudicating()
        yield from self._pages("Movement", self.phone)
        yield from self._closing("Movement")
        side = Side.objects.filter(battle__turn=self.campaign.current_turn()).first()
        fighter = self._visitor(side.player if side else self.player)
        yield from self._pages("Combat", fighter)
        self.table.fight()
        yield from self._pages("after the battles", fighter)
        self.table.answer()
        yield from self._closing("Combat")
        yield from self._pages("Diplomacy", self.phone)
        yield from self._buying()
        yield from self._closing("Diplomacy")

    def script_and_style(self) -> int:
        """The bytes that a first visit to the home page is sent."""
        assets = set(_ASSET.findall(_found(self.phone.get(self.home)).text))
        return sum(len(_found(self.phone.get(address)).sent) for address in assets)

    def _headline_pages(self) -> Figures:
        poll = _POLL.search(self.phone.get(self.home).text)
        assert poll
        for name, address, status in (
            ("roster", self._url("warbands:roster", 1, 1), 200),
            ("home", self.home, 200),
            ("poll", f"{poll[1]}?seen={poll[2]}", 204),
        ):
            if self.wanted(name):
                reply = _found(self.phone.get(address), status)
                yield name, self.phone.time(self.phone.opening(address, reply), 4 * self.repeats)

    def _adjudicating(self) -> Figures:
        """Every force has an order. The board is new each time, so nothing that it worked out before is kept."""
        if not self.wanted("adjudicating"):
            return
        board, rules, chance = load_board(self.campaign), self.campaign.ruleset, Random(0)
        for key in list(board.forces)[FORCES:]:
            board = board.without_force(key)
        for number, (key, force) in enumerate(list(board.forces.items())[: FORCES - len(board.forces)]):
            board = replace(board, forces={**board.forces, f"{key}-{number}": force})
        reach = {key: sorted(routes.destinations(board, key, rules)) for key in board.forces}
        orders = [movement.Order(key, chance.choice(to or [board.forces[key].at or ""])) for key, to in reach.items()]
        assert len(orders) == FORCES
        adjudicate = lambda: movement.move_all(replace(board), board.players, orders, rules)  # noqa: E731
        yield "adjudicating", self.phone.time(adjudicate, 10 * self.repeats)

    def _pages(self, when: str, player: Visitor) -> Figures:
        """One page of each kind that can be reached by links from the home page."""
        for who, visitor in (("player", player), ("organiser", self.desk)):
            timed = self.wanted(f"pages ({who}, {when})")
            if not (timed or self.wanted("memory")):  # Memory is read after a server has shown them all.
                continue
            seen, queue = {"turns:home"}, [("turns:home", self.home)]
            for route, address in queue:
                reply = visitor.get(address)
                shown = reply.status == 200 and reply.headers["Content-Type"].startswith("text/html")
                for link in map(
                    html.unescape, _LINK.findall(reply.text) if shown else [reply.headers.get("Location", "")]
                ):
                    if (other := _route(link)) and other not in seen:
                        seen.add(other)
                        queue.append((other, link))
                if shown:
                    ask = visitor.opening(address, reply)
                    if timed:
                        repeats = 4 * self.repeats if route == "turns:home" else min(3, self.repeats // 2 or 1)
                        yield f"{PAGE}{route} ({who}, {when})", visitor.time(ask, repeats)

    def _buying(self) -> Figures:
        if not self.wanted("buying"):
            return
        page, deal = self._url("trading:ware", 1, 1, "club"), self._url("trading:deal", 1, 1)
        treasury, price = Roster.objects.get(player=self.player, number=1).treasury, 3
        assert treasury
        before = ledger.balance(treasury).gold
        buy = partial(self.phone.submit, deal, page, deal="buy", item="club", price=price, pieces=1)
        figure = self.phone.time(lambda: _found(buy()), 2 * self.repeats)
        assert before - ledger.balance(treasury).gold == price * (2 * self.repeats + 2)
        yield "buying", figure

    def _closing(self, phase: str) -> Figures:
        """The request and its tasks. The close is undone between one run and the next."""
        if self.wanted(f"closing {phase}"):
            campaign = Campaign.objects.get(pk=self.campaign.pk)
            stage, page = campaign.stage(campaign.current_turn()), self._url("turns:organise")

            def reopen() -> None:
                assert campaign.stage(campaign.current_turn()) != stage
                close = undo.standing(campaign).filter(kind="phase.close").latest("number")
                with self.table.op("undo") as op:
                    rewinding.undo(op, close, "To time it again.")

            close = partial(self.desk.submit, self._url("turns:close-phase"), page, stage=stage)
            yield f"closing {phase}", self.desk.time(close, self.repeats, reopen)
        self.table.close()

    def _url(self, name: str, *args: object) -> str:
        return reverse(name, args=[self.campaign.slug, *args])

    def _visitor(self, player: Player) -> Visitor:
        assert player.user
        self.visitors.append(Visitor(player.user, self.clock))
        return self.visitors[-1]


def _route(address: str) -> str:
    try:
        return resolve(urlsplit(address).path).view_name if address else ""
    except Resolver404:
        return ""


def _found(reply: Reply, status: int = 200) -> Reply:
    assert reply.status == status, f"{reply.status}: {reply.text[:500]}"
    return reply
