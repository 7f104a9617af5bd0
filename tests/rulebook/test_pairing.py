"""GAME-2: pairing those who have no battle."""

from itertools import permutations
from random import Random

from rulebook.pairing import Entrant, pairings


def seats(idle, reserves=(), *, computers_meet=False):
    games = pairings(idle, reserves, computers_meet=computers_meet)
    return sorted(sorted(each.seat for each in game) for game in games)


def people(*ratings):
    return [Entrant(seat, rating) for seat, rating in enumerate(ratings, 1)]


def test_like_is_paired_with_like_unless_they_have_just_played():
    idle = people(100, 200, 110, 190)
    assert seats(idle) == [[1, 3], [2, 4]]
    idle[0] = Entrant(1, 100, just_played=frozenset({3}))
    assert [1, 3] not in seats(idle)
    assert seats([idle[0], idle[2]]) == [[1, 3]]  # a rematch is better than no game


def test_people_meet_people_before_computers_and_computers_meet_only_where_allowed():
    idle = [*people(100, 300), Entrant(3, 100, computer=True), Entrant(4, 300, computer=True)]
    assert seats(idle) == [[1, 2]]
    assert seats(idle, computers_meet=True) == [[1, 2], [3, 4]]


def test_an_odd_one_out_gets_a_computer_or_a_reserve_or_a_game_for_three():
    idle, computer, reserve = people(100, 105, 200), Entrant(8, 190, computer=True), Entrant(9, 200)
    assert seats([*idle, computer], [reserve]) == [[1, 2], [3, 8]]
    assert seats(idle, [reserve]) == [[1, 2], [3, 9]]
    assert seats(people(100, 105, 200, 205, 210)) == [[1, 2], [3, 4, 5]]
    assert seats(people(100)) == seats([], [reserve]) == []


def test_no_other_pairing_is_better_and_everybody_has_one_game_whatever_their_order():
    chance = Random(6)

    def cost(games):
        rematches = sum(a.seat in b.just_played or b.seat in a.just_played for a, b in games)
        return rematches, sum(abs(a.rating - b.rating) for a, b in games)

    for count in [6] * 8 + list(range(2, 14)):
        idle = [
            Entrant(seat, chance.randrange(80, 300), just_played=frozenset(chance.sample(range(count), 2)))
            for seat in range(count)
        ]
        games = seats(idle)
        assert sorted(seat for game in games for seat in game) == list(range(count))
        assert games == seats(chance.sample(idle, count))
        if count == 6:
            best = min(cost(list(zip(order[::2], order[1::2], strict=True))) for order in permutations(idle))
            assert cost(pairings(idle, computers_meet=False)) == best
