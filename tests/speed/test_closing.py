"""The queries that closing a phase makes, and those of the pages that undo it."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaign import ledger
from scenarios.models import Battle
from territories.defence import buying
from tests.club import client_of
from tests.turns.history.reading import words
from tests.war import War

pytestmark = pytest.mark.django_db


def queries(act):
    with CaptureQueriesContext(connection) as made:
        act()
    return sum("SAVEPOINT" not in str(query["sql"]) for query in made)


def test_a_third_side_in_a_battle_costs_the_close_of_movement_no_query():
    """COM-1."""
    war, counts = War(friendlies="nobody", dice="real"), []  # so that no roll sets the scenario up
    for sides in (2, 3):
        with transaction.atomic():
            for player in war.players[:sides]:
                with war.op() as op:
                    op.change(war.warband(player), territory=war.territory(1), began_at=war.territory(1))
                war.order(player, 2)
            counts.append(queries(war.close))
            assert Battle.objects.get().sides.count() == sides
            transaction.set_rollback(True)
    assert counts[1] <= counts[0]


def test_a_players_list_of_actions_takes_no_query_for_each_and_a_long_preview_is_summed_up():
    """UNDO-1, UNDO-3."""
    war = War()
    war.close(2)
    war.give(war.ilse, gold=900)
    ilse, mine = client_of(war.ilse), war.url("history:mine")

    def build(kind):
        with war.op(war.ilse) as op:
            buying.build(op, war.ilse, war.territory(1), kind, "")

    build("tower")
    few = queries(lambda: ilse.get(mine))
    for _ in range(4):
        with war.op(war.ilse) as op:
            ledger.enter(op, ledger.fund_of(war.ilse), "Alms", gold=-1)
            op.log("Ilse gave alms.", headline=True)
    assert queries(lambda: ilse.get(mine)) <= few
    assert ilse.get(mine).text.count("/take-back/") >= 5

    preview = words(client_of(war.organiser).get(war.url("history:rewind", "1-diplomacy")))
    summary = preview[preview.index("In short") : preview.index("Skip the list")]
    assert f"5 by {war.ilse.user}" in summary
    assert summary.count("Ilse gave alms.") == 4
