"""Nothing is left with nobody to move it on."""

from collections import defaultdict
from collections.abc import Iterator
from uuid import UUID

from campaign.models import Phase, Prompt, Sequence, Status, Work
from campaign.prompts import unanswered
from cometfall.audit.books import Books
from cometfall.audit.finding import Finding
from scenarios.models import Battle, PostBattle
from scenarios.postbattle.sequence import waiting_for


def check(books: Books) -> Iterator[Finding]:
    in_hand = {work.subject for work in books.unfinished_work}
    for fault in (*_steps(books, in_hand), *_phase(books, in_hand)):
        yield Finding("sequences", fault)
    for work in books.unfinished_work:
        if work.state == Work.State.FAILED:
            step = work.task.partition(".")[2].replace("-", " ")
            yield Finding("sequences", f"The app’s step “{step}” failed. Try it again from the organiser’s page.")


def _steps(books: Books, in_hand: set[UUID]) -> Iterator[str]:
    asked: dict[UUID, list[Prompt]] = defaultdict(list)
    for prompt in unanswered(books.campaign).exclude(sequence=None).select_related("sequence"):
        assert prompt.sequence
        sequence = prompt.sequence
        asked[sequence.pk].append(prompt)
        step = sequence.queue[0]["key"] if sequence.queue and not sequence.done else None
        if step is None or not prompt.key.startswith(f"{sequence.key}/{step}/"):
            yield f"{prompt.player} is asked “{prompt.text}”, but “{sequence.title}” is not at that step."
    for sequence in Sequence.objects.filter(campaign=books.campaign).exclude(done=True, queue=[]):
        name = f"“{sequence.title}”, of {books.players[sequence.player_id]},"
        if sequence.done:
            yield f"{name} is marked as finished, with steps still to run."
        elif len(asked[sequence.pk]) > 1:
            yield f"{name} asks {len(asked[sequence.pk])} questions at once."
        elif not asked[sequence.pk] and sequence.pk not in in_hand and not _awaits_lent_heroes(sequence):
            yield f"{name} is stuck: it asks nothing, and the app is not working on it."


def _awaits_lent_heroes(sequence: Sequence) -> bool:
    """WAR-3."""
    post_battle = PostBattle.objects.filter(sequence=sequence).first()
    return bool(post_battle and waiting_for(post_battle))


def _phase(books: Books, in_hand: set[UUID]) -> Iterator[str]:
    turn = books.turn
    if turn is None or books.campaign.status != Status.RUNNING:
        return
    if turn.closing and turn.pk not in in_hand:
        yield f"{turn.get_phase_display()} of turn {turn.number} is closing, and the app is not working on it."
    unsettled = Battle.objects.filter(campaign=books.campaign).exclude(state=Battle.State.SETTLED)
    for battle in unsettled.exclude(territory=None).select_related("turn", "territory"):
        if battle.turn != turn or turn.phase != Phase.COMBAT:
            yield f"The {battle.name} of turn {battle.turn.number} has no result, and its Combat is not open (COM-7)."
