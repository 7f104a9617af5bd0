"""Holding a captive, and letting him go. A captor's choices start at `in_hand`, and every fate ends at `close`."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from campaign.models import Campaign, Player, Status
from campaign.operations import Operation
from campaign.prepared import prepared
from rulebook import roster as values
from rulebook.captives import fates
from rulebook.postbattle.succession import SUCCESSION
from rulebook.refusal import Refusal
from rulebook.steps import Step
from scenarios.captives import records
from scenarios.engaged import why_engaged
from scenarios.models import Body, Captive, Ransom
from scenarios.models.rescues import Rescue
from warbands import errands, rosters
from warbands.models import Roster

Fate = Captive.Fate
ADVANCES = Step("advances", "advances")


def awaits_rescue(captive: Captive) -> bool:
    return hasattr(captive, "rescue") and captive.rescue.is_pending


def why_waiting(captive: Captive) -> str:
    """CAP-1, RES-1: why nothing can be settled about him yet, by anybody. Empty if it can."""
    taken_in, waits = captive.post_battle, f"The fate of {captive.warrior.name} waits until"
    if not (taken_in.sequence.done or taken_in.only_sale_left):
        return f"{waits} {captive.home} has finished its post-battle rolls."
    if not awaits_rescue(captive):
        return ""
    if captive.rescue.state == Rescue.State.OFFERED:
        return f"{waits} {captive.home.player} has called or declined a Rescue."
    return f"{waits} the Rescue has a result."


def why_homeless(captive: Captive) -> str:
    ended = captive.home.kind == Roster.Kind.DISBANDED
    return f"{captive.home} is no more, so {captive.warrior.name} has no warband to return to." if ended else ""


def still_held(op: Operation, captive: Captive) -> Captive:
    """The captive as he is under the lock."""
    if op.campaign.status != Status.RUNNING:
        raise Refusal("This campaign is over.")
    fresh = records.held(op.campaign).filter(pk=captive.pk).first()
    if fresh is None:
        raise Refusal(f"{captive.warrior.name} is no longer a captive.", "CAP-1")
    op.rely_on(fresh, fresh.warrior)
    return fresh


def in_hand(op: Operation, captive: Captive, captor: Player) -> Captive:
    """`still_held`, by this player, with nothing to hold up his fate."""
    captive = _held_by(op, captive, captor)
    if cause := why_waiting(captive):
        raise Refusal(cause, "CAP-1")
    return captive


def keep(op: Operation, captive: Captive, captor: Player) -> None:
    captive = _held_by(op, captive, captor)
    if not captive.kept:
        op.change(captive, kept=True)
        op.log(f"{captor} will hold {captive} for now.", "CAP-1", icon="lock")


def release(op: Operation, captive: Captive, captor: Player) -> None:
    captive = in_hand(op, captive, captor)
    op.log(f"{captor} let {captive} go free.", "CAP-2", icon="key", headline=True)
    set_free(op, captive, Fate.RELEASED)


def set_free(op: Operation, captive: Captive, fate: Fate) -> None:
    """CAP-2: home with all his gear, or away with it if he has no home."""
    before, number = rosters.read(captive.home), captive.warrior.number
    after = fates.lose(before, number) if why_homeless(captive) else fates.come_home(before, number)
    close(op, captive, fate, after, f"on leaving the hands of {captive.captor_name}")


def hand_over(op: Operation, captive: Captive, holder: Roster) -> None:
    """DIP-3: to a new captor."""
    drop_offers(op, [captive])
    op.change(captive, holder=holder, kept=False)


def close(op: Operation, captive: Captive, fate: Fate, home: values.Roster, occasion: str) -> None:
    """End a captivity. `home` is his own roster as that leaves it."""
    row, hero = captive.home, home.warrior(captive.warrior.number)
    drop_offers(op, [captive])
    op.change(captive, fate=fate)
    rosters.store(op, row, home, occasion)
    # A battle or a sequence that is under way comes to both of these by itself.
    if why_homeless(captive) or why_engaged(row, counting_sale=False):
        return
    steps = [SUCCESSION] if fates.lacks_leader(home) else []
    steps += [ADVANCES] if hero.status == "active" and fates.advance_is_due(hero, op.ruleset) else []
    if steps:
        title = f"{hero.name} is home" if hero.status == "active" else f"After the loss of {hero.name}"
        errands.start(op, row, key=f"freed/{captive.key}", title=title, steps=steps)


def drop_offers(op: Operation, captives: Iterable[Captive]) -> None:
    keys = [captive.pk for captive in captives]
    op.delete_many(Ransom.objects.filter(Q(captive__in=keys) | Q(swap__in=keys)))


def release_all(op: Operation, roster: Roster) -> None:
    """CAP-1: as a warband ends, its prisoners go home, and no terms stand for its own captured heroes."""
    for captive in records.held(op.campaign).filter(holder=roster):
        op.log(f"With {roster} gone, {captive} walked free.", "CAP-1", icon="key", headline=True, signed=False)
        set_free(op, captive, Fate.RELEASED)
    stranded = list(records.held(op.campaign).filter(warrior__roster=roster))
    drop_offers(op, stranded)
    op.change_many((captive, {"kept": False}) for captive in stranded)
    op.delete_many(Body.objects.filter(claimant=roster))


def awaiting(
    campaign: Campaign, player: Player, *, any_ransoms: bool = True, any_bodies: bool = True
) -> list[tuple[str, str]]:
    """What this player has to decide, each as a sentence and the address of its page."""
    if campaign.status != Status.RUNNING:
        return []
    offers = records.ransoms(campaign) if any_ransoms else []
    on_offer = {key for offer in offers for key in (offer.captive_id, offer.swap_id)}
    found = [
        (f"{offer.proposer} has named terms for the return of {offer.captive}.", offer.captive.get_absolute_url())
        for offer in offers
        if offer.recipient == player
    ]
    found += [
        (f"{captive} is your captive. Decide what to do.", captive.get_absolute_url())
        for captive in _undecided(campaign, player)
        if captive.pk not in on_offer and not why_waiting(captive)
    ]
    return found + [
        (f"{body} lies dead, and can be awakened this turn.", body.get_absolute_url())
        for body in (records.bodies(campaign).filter(claimant__player=player) if any_bodies else [])
    ]


@prepared
def _undecided(campaign: Campaign, player: Player) -> QuerySet[Captive]:
    """For every home page, so with only what names him and what `why_waiting` reads."""
    theirs = records.held(campaign).filter(holder__player=player, kept=False).select_related(None)
    return theirs.select_related("campaign", "warrior__roster__player", "post_battle__sequence", "rescue").only(
        *("fate", "campaign__slug", "warrior__name", "warrior__status"),
        *("warrior__roster__name", "warrior__roster__kind", "warrior__roster__player__name"),
        *("post_battle__sequence__done", "post_battle__sequence__queue", "rescue__captive", "rescue__state"),
    )


def _held_by(op: Operation, captive: Captive, captor: Player) -> Captive:
    captive = still_held(op, captive)
    if captive.holder.player != captor:
        raise Refusal(f"{captive.warrior.name} is held by {captive.holder.player}, who decides.", "CAP-1")
    return captive
