from django.apps import apps

from campaign import ledger
from campaign.models import Journaled, Purse
from campaign.undo import standing, undo


def game_state():
    """Every journaled row and every purse's sum. Only the revision is meant never to go back."""
    tables = [model for model in apps.get_models() if issubclass(model, Journaled)]
    rows = {
        (model._meta.label, row["id"]): {name: value for name, value in row.items() if name != "revision"}
        for model in tables
        for row in model.objects.values()
    }
    return rows, ledger.balances(Purse.objects.values_list("pk", flat=True))


def play_two_turns(war):
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.order(war.karl, 7, fallback=5)
    for player in war.players:
        war.ready(player)
    war.close()
    war.fight(winner=war.otto)
    war.answer_prompts()
    war.close(2)
    war.order(war.karl, 2)
    war.order(war.ilse, 6)
    war.close()
    war.fight(winner=war.karl)
    war.answer_prompts()
    war.close(2)


def undo_back_to(war, revision):
    for record in reversed(standing(war.campaign).filter(number__gt=revision)):
        with war.op() as op:
            undo(op, record)


def test_undoing_two_whole_turns_last_first_gives_the_starting_state_back(war):
    """TRN-2, COM-3, DIP-1."""
    before, revision = game_state(), war.campaign.revision
    play_two_turns(war)
    assert (war.stage, war.owners()[2]) == ("3-movement", "Karl")
    assert game_state()[1] != before[1]
    told = war.log()

    undo_back_to(war, revision)

    assert game_state() == before
    assert war.log()[: len(told)] == told
