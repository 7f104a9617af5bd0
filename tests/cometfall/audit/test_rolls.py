from campaign.models import Campaign, DiceSecret, LogEntry, Roll
from rulebook.dice import fingerprint
from tests.cometfall.audit.damage import behind_the_apps_back, said
from turns.dice.publishing import seal_the_first_secrets


def throw(war, key, typed=None, **options):
    with war.op() as op:
        rolled = op.roll("D6", key, typed, **options)
    return rolled.total


def test_a_changed_roll_is_named_whichever_secret_made_it(war):
    """DICE-1, DICE-5."""
    open_roll, hidden_roll, _ = throw(war, "a"), throw(war, "b", hidden=True), throw(war, "c", "6")
    assert said(war) == []
    with behind_the_apps_back():
        Roll.objects.filter(key__in="abc").update(faces=[7])

    assert said(war) == [
        f"The D6 for “a” in turn 1 shows 7, and its secret gives {open_roll} (DICE-1).",
        f"The D6 for “b” in turn 1 shows 7, and its secret gives {hidden_roll} (DICE-1).",
        "The D6 for “c” in turn 1 shows 7, which those dice cannot.",
    ]


def test_a_roll_that_was_removed_or_made_with_a_revealed_secret_is_named(war):
    """DICE-1, DICE-4."""
    war.close(3)
    throw(war, "late")
    throw(war, "astray")
    assert said(war) == []
    old = DiceSecret.objects.get(turn=1)
    with behind_the_apps_back():
        Roll.objects.filter(key="late").update(secret=old, turn=1)
        Roll.objects.filter(key="astray").update(secret=old)
        Roll.objects.filter(turn=2, key__startswith="initiative").delete()

    late, astray, *removed = said(war)
    assert late == "The D6 for “late” in turn 1 was made after its secret had been revealed (DICE-4)."
    assert astray == "The D6 for “astray” in turn 2 was not made with a secret of that turn (DICE-1)."
    assert len(removed) == 3
    assert all(text.startswith("The chronicle shows dice in turn 2 that are not the ones on") for text in removed)


def test_secrets_must_fit_their_fingerprints_and_the_chronicle(war):
    """DICE-2, DICE-5."""
    muster, turn = DiceSecret.objects.order_by("turn")
    with behind_the_apps_back():
        DiceSecret.objects.filter(turn=1).update(secret="loaded")
        DiceSecret.objects.filter(turn=0).update(revealed=False)
    assert said(war)[:2] == [
        "The dice secret of the muster is in the chronicle, and still counts as sealed (DICE-4).",
        "The dice secret of turn 1 does not have its fingerprint (DICE-2).",
    ]

    with behind_the_apps_back():
        DiceSecret.objects.filter(turn=1).update(fingerprint=fingerprint("loaded"))
        LogEntry.objects.filter(text__contains=muster.secret).delete()
    unrevealed, swapped = said(war)[:2]
    assert unrevealed == "The dice secret of the muster was never revealed (DICE-2)."
    assert swapped.startswith("The chronicle tells of a secret that the campaign no longer has")
    assert turn.fingerprint in swapped


def test_a_changed_hidden_secret_is_named(club):
    """DICE-5."""
    with club.op() as op:
        seal_the_first_secrets(op)
    assert said(club) == []
    with behind_the_apps_back():
        Campaign.objects.update(hidden_secret="loaded")

    [text] = said(club)
    assert "no longer has: “The hidden secret has the fingerprint" in text
