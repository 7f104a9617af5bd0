"""One turn's page of the chronicle. It is the same for every reader, so it holds nobody's secrets."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q

from campaign.models import Player
from campaign.visibility import Viewer
from scenarios.engagements import engagements
from territories.plates import Plates, plates
from turns.story import battles, reports, snapshots
from turns.story.fates import Fates, fates
from turns.story.ground import Gain, changed_hands, gains
from turns.story.snapshots import Figures, Moment
from turns.story.summaries import Summary, every_seat, is_under_way

# Headlines about the war, by their icons. The rest are about running the campaign, or are told from their rows.
_TIDINGS = Q(headline=True, icon__in=("aim", "door", "key", "lock", "retreat", "skull", "spell", "warband"))
_TIDINGS |= Q(headline=True, icon__in=("flag", "grave"), topic="")  # arrivals, and warbands that are no more
_TIDINGS |= Q(icon="grave", topic__startswith="map/")  # a garrison's end, since its warriors have no histories
_TIDINGS |= Q(headline=True, topic__startswith="sequence/") & ~Q(icon__in=("wound", "advance"))
_DEALS = Q(headline=True, icon="deal")


class Rank(NamedTuple):
    player: Player
    figures: Figures
    gained: int  # territories, in this turn


@dataclass(frozen=True)
class Chapter:
    summary: Summary
    seats: Mapping[int, Player]
    maps: list[tuple[str, str]]  # each with its caption
    gains: list[Gain]
    battles: list[tuple[battles.Telling, reports.Shelf]]
    fates: Fates
    deals: list[str]
    tidings: list[tuple[str, str]]  # each with its icon
    ranks: list[Rank]


def chapter(viewer: Viewer, turn: int) -> Chapter:
    campaign, seats, under_way = viewer.campaign, every_seat(viewer), is_under_way(viewer, turn)
    before, after = snapshots.either_end(campaign, turn)
    before = before or after
    fought = [each for each in engagements(campaign, turn__number=turn) if not each.lapsed]
    victors = {
        each.battle.territory.number: each.winner.player.seat
        for each in fought
        if each.battle.territory and each.winner
    }
    lives, changed = fates(campaign, turn, fought), changed_hands(before.owners, after.owners)
    ranks = [
        Rank(seats[seat], now, now.territories - (before.figures[seat].territories if seat in before.figures else 0))
        for seat, now in after.figures.items()
        if seat in seats
    ]
    leaders = [rank.player for rank in ranks if rank.figures.place == 1]
    lines = viewer.log().filter(_TIDINGS | _DEALS, turn=turn, witnesses="").values_list("icon", "text")
    city = plates(viewer) if viewer.ruleset.settings.has_map else None
    ends = [
        ("before", f"As turn {turn} began", before, []),
        ("after", "Now" if under_way else "As it ended", after, changed),
    ]
    shelves = reports.shelves(viewer, fought, seats)
    return Chapter(
        Summary(turn, under_way, len(fought), lives.dead, len(changed), leaders),
        seats,
        maps=[(_plate(city, seats, *end), end[1]) for end in ends] if city else [],
        gains=gains(before.owners, after.owners, city.names, seats, victors) if city else [],
        battles=[(battles.tell(each), shelves[each.battle.pk]) for each in fought],
        fates=lives,
        deals=[text for icon, text in lines if icon == "deal"],
        tidings=[(icon, text) for icon, text in lines if icon != "deal"],
        ranks=ranks,
    )


def _plate(
    city: Plates, seats: Mapping[int, Player], name: str, caption: str, moment: Moment, marked: Collection[int]
) -> str:
    owners = {number: seats[seat] for number, seat in moment.owners.items() if seat in seats}
    tokens = [
        (each.territory, seats[each.seat]) for each in moment.forces if each.kind == "warband" and each.seat in seats
    ]
    return city.draw(owners, tokens, label=f"Map of the city. {caption}.", name=name, marked=marked)
