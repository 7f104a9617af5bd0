"""CAP-6: awakening a slain hero, or leaving him."""

from pydantic import TypeAdapter

from campaign.operations import Operation
from rulebook import roster as values
from rulebook.captives import awakening
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from scenarios.captives import records
from scenarios.captives.dooms import require_at_rest
from scenarios.models import Body
from warbands import rosters

_HERO = TypeAdapter(values.Warrior)


def hero_of(body: Body) -> values.Warrior:
    return _HERO.validate_python(body.hero)


def foresee(body: Body, rules: Ruleset) -> values.Roster:
    """The claimant's roster with him on it, or a refusal."""
    require_at_rest(body.claimant, "CAP-6")
    return awakening.awaken(rosters.read(body.claimant), hero_of(body), rules)


def awaken(op: Operation, body: Body) -> None:
    body = _on_offer(op, body)
    rosters.store(op, body.claimant, foresee(body, op.ruleset), "by the Spell of Awakening")
    op.log(f"{body} rose from the dead, to serve {body.claimant} as a Zombie.", "CAP-6", icon="spell", headline=True)
    op.delete(body)


def leave(op: Operation, body: Body) -> None:
    body = _on_offer(op, body)
    op.log(f"{body.claimant} left {body} in peace.", "CAP-6", icon="grave")
    op.delete(body)


def _on_offer(op: Operation, body: Body) -> Body:
    fresh = records.bodies(op.campaign).filter(pk=body.pk).first()
    if fresh is None:
        raise Refusal(f"{body} can no longer be awakened.", "CAP-6")
    op.rely_on(fresh.warrior, fresh.claimant)
    return fresh
