"""Who is ahead, and whether the campaign is over."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from rulebook.map.board import Board
from rulebook.map.income import income
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wording import counted, listed

Condition = Literal["key-territories", "last-with-land", "share", "turns", "organiser", "last-one-left"]


@dataclass(frozen=True)
class Standing:
    place: int  # those level on all three figures share one
    player: str
    territories: int
    income: int
    rating: int


@dataclass(frozen=True)
class Verdict:
    winners: tuple[str, ...]  # several share the victory
    condition: Condition
    text: str
    rule: str = "VIC-1"


def standings(board: Board, ratings: Mapping[str, int], rules: Ruleset) -> list[Standing]:
    """VIC-1: by territories, then income, then rating. `ratings` is by player."""
    scores = {
        player: (len(board.owned_by(player)), income(board, player, rules).total, ratings.get(player, 0))
        for player in sorted(board.players)
    }
    best_first = sorted(scores.values(), reverse=True)
    table = [Standing(best_first.index(score) + 1, player, *score) for player, score in scores.items()]
    return sorted(table, key=lambda standing: standing.place)


def victory(board: Board, turn: int, ratings: Mapping[str, int], rules: Ruleset) -> Verdict | None:
    """VIC-1, as Diplomacy of this turn closes. The standings decide between players who meet the same condition."""
    table = standings(board, ratings, rules)
    for condition, claimants, feat in _claims(board, turn, table, rules):
        if claimants:
            best = [standing for standing in claimants if standing.place == claimants[0].place]
            winners = tuple(standing.player for standing in best)
            return Verdict(
                winners,
                condition,
                f"{_have_won(board, winners)}, {feat}{_tie_break(claimants) if board.territories else ''}.",
            )
    return None


def share_goal(share: int, territories: int) -> int:
    """How many territories make up that per cent of the map."""
    return -(-share * territories // 100)


def organisers_word(board: Board, winners: Collection[str]) -> Verdict:
    """VIC-1: the organiser may end the campaign whatever its conditions."""
    if not winners or not set(winners) <= set(board.players):
        raise Refusal("Name at least one winner, from among the campaign's players.", "VIC-1")
    named = tuple(sorted(set(winners)))
    return Verdict(named, "organiser", f"{_have_won(board, named)}, by the organiser's word.")


def last_one_left(board: Board) -> Verdict | None:
    """SEAT-5: whatever the campaign's conditions."""
    if len(board.players) != 1:
        return None
    winners = tuple(board.players)
    return Verdict(winners, "last-one-left", f"{_have_won(board, winners)}, as the last player left in it.", "SEAT-5")


def _claims(
    board: Board, turn: int, table: list[Standing], rules: Ruleset
) -> Iterator[tuple[Condition, list[Standing], str]]:
    """Each condition in force with those who meet it. An outright win comes before the count at the last turn."""
    chosen = rules.settings.victory
    if chosen.key_territories:
        holders = {territory.owner for territory in board.territories.values() if territory.key_territory}
        yield "key-territories", [each for each in table if holders == {each.player}], "holding every key territory"
    landed = [each for each in table if each.territories]
    if chosen.last_with_land and len(landed) == 1 < len(table):
        yield "last-with-land", landed, "as the last player with any land"
    if chosen.share is not None:
        enough = [each for each in landed if each.territories >= share_goal(chosen.share, len(board.territories))]
        yield "share", enough, f"holding at least {chosen.share}% of the map"
    if chosen.turns is not None and turn >= chosen.turns:
        lead = "the most territories" if board.territories else "the highest rating"
        yield "turns", table, f"with {lead} after {counted(turn, 'turn')}"


def _tie_break(claimants: list[Standing]) -> str:
    first = claimants[0]
    runner_up = next((each for each in claimants if each.place != first.place), None)
    if runner_up is None or runner_up.territories != first.territories:
        return ""
    return f" (a tie, settled by {'income' if runner_up.income != first.income else 'rating'})"


def _have_won(board: Board, winners: tuple[str, ...]) -> str:
    names = listed(board.player_name(winner) for winner in winners)
    return f"{names} {'won the campaign' if len(winners) == 1 else 'shared the victory'}"
