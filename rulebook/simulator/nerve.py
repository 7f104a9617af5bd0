"""SIM-6: Leadership, and what it is tested for."""

from rulebook.simulator.builds import FEAR, FEARLESS, NEVER_ALONE
from rulebook.simulator.dice import D6
from rulebook.simulator.field import OUT, SPENT, STANDING, STUNNED, Model, Side, nearest
from rulebook.simulator.melee import MELEE
from rulebook.simulator.wounds import suffer

NEAR = 6  # inches
TABLE_EDGE = 24  # from the middle
_MERCENARY_LEADERS = {"mercenary-captain", "champion", "youngblood"}


def holds(model: Model, d6: D6) -> bool:
    """A Leadership test."""
    if "crazed" in model.build.has or _uses_relic(model):
        return True
    leadership = model.build.leadership
    for leader in model.side.leaders:
        if leader.state == STANDING and not leader.fleeing and abs(leader.at - model.at) <= leader.recruit.leads_within:
            leadership = max(leadership, leader.build.leadership)
    return d6() + d6() <= leadership


def _uses_relic(model: Model) -> bool:
    had, model.has_relic = model.has_relic, False
    return had


def _is_heartened(model: Model) -> bool:
    if model.side.heartened_by is None:
        return False
    priest, reach = model.side.heartened_by
    return priest.state == STANDING and abs(priest.at - model.at) <= reach


def fears(model: Model, foe: Model, d6: D6) -> bool:
    has = model.build.has
    if FEAR not in foe.build.has or FEARLESS in has or model.frenzied or _is_heartened(model):
        return False
    return not (holds(model, d6) or ("absolute-faith" in has and holds(model, d6)))


def routs(side: Side, d6: D6) -> bool:
    """At the start of its turn. With nobody fit to take the test, it fails."""
    threshold = side.host.rout_threshold
    if threshold is None or not side.losses or side.losses < threshold:
        return False
    fit = [leader for leader in side.leaders if leader.state < STUNNED]
    fit = fit or [model for model in side.models if model.recruit.may_command and model.state < STUNNED]
    if not fit:
        return True
    commander = max(fit, key=lambda model: model.build.leadership)
    has, is_leader = commander.build.has, commander in side.leaders
    if is_leader and _uses_relic(commander):
        return False
    heartened = side.heartened_by is not None and side.heartened_by[0].state == STANDING
    needs = commander.build.leadership + side.host.rout_bonus + heartened
    if d6() + d6() <= needs:
        return False
    again = "utter-determination" in has or any("da-cunnin-plan" in model.build.has for model in side.models)
    if not again and is_leader and "cathayan-silk-clothes" in has and not has.isdisjoint(_MERCENARY_LEADERS):
        again, side.has_silks = side.has_silks, False
    return not again or d6() + d6() > needs


def face_odds_alone(side: Side, d6: D6) -> None:
    """All Alone, at the end of its own melee phase."""
    for model in [model for model in side.models if len(model.foes) > 1]:
        foes = [foe for foe in model.foes if foe.state == STANDING]
        if len(foes) < 2 or model.state != STANDING or model.frenzied or NEVER_ALONE in model.build.has:
            continue
        friends = [each for each in side.models if each is not model and each.state == STANDING and not each.fleeing]
        if nearest(model, friends)[1] <= NEAR or _is_heartened(model) or holds(model, d6):
            continue
        for foe in foes:
            if model.state != OUT:
                suffer(model, [(blow, 0) for blow in foe.build.grip.later[:1]], foe, MELEE, d6)
        if model.state == STANDING:
            flee(model, d6)


def flee(model: Model, d6: D6) -> None:
    """Towards the nearest edge, and out of the battle if he reaches it. He is then a loss, but no casualty."""
    model.disengage()
    model.fleeing, model.in_tower, model.moved = True, False, SPENT
    across, along = model.at.real, model.at.imag
    way = (1 if across > 0 else -1) if abs(across) > abs(along) else (1j if along > 0 else -1j)
    model.at += way * (d6() + d6()) * model.side.host.stride
    if max(abs(model.at.real), abs(model.at.imag)) >= TABLE_EDGE:
        model.leave()


def rally(model: Model, d6: D6) -> None:
    friends = [each for each in model.side.models if each is not model]
    hounded = nearest(model, model.side.enemies())[1] < nearest(model, friends)[1]
    if hounded or not holds(model, d6):
        flee(model, d6)
    else:
        model.fleeing, model.moved = False, SPENT
