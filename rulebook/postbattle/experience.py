"""POST-4 and POST-5: experience from the battle."""

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.roster import Warrior
from rulebook.wording import counted, listed


def earn(after: Aftermath, warrior: Warrior, points: int) -> int:
    """Add as many of the points as his track has room for, and say how many that was."""
    room = after.tables.most_experience(warrior.kind) - warrior.experience
    earned = max(0, min(points, room))
    after.update(warrior, experience=warrior.experience + earned)
    return earned


def award_experience(after: Aftermath) -> None:
    awards, gap = after.tables.awards.model_copy(update=after.outcome.awards), after.outcome.rating_gap
    if underdog := after.tables.underdog_bonus(gap):
        after.say(
            f"{after.roster.name} rated {gap} below the enemy, which is worth {underdog} experience to each survivor.",
            rule="POST-5",
        )
    took_part = {showing.warrior for showing in after.outcome.showings}
    for warrior in after.roster.warriors:
        survived = warrior.number in took_part and warrior.status in ("active", "captive")
        if not survived or not after.unit(warrior).gains_experience:
            continue
        felled = after.showing(warrior.number).felled if warrior.kind == "hero" else 0
        led_to_victory = after.outcome.result == "won" and warrior.number == after.state["commander"]
        reasons = {
            "for surviving": awards.survival,
            "for leading the winners": awards.winning_leader if led_to_victory else 0,
            f"for {counted(felled, 'enemy', 'enemies')} put out of action": felled * awards.per_enemy,
            **dict(after.showing(warrior.number).deeds),
            "as an underdog": underdog,
        }
        if not (due := sum(reasons.values())):
            continue
        earned = earn(after, warrior, due)
        receipt = listed(f"{points} {reason}" for reason, points in reasons.items() if points)
        total = f"now {warrior.experience + earned}{', where the track ends' if earned < due else ''}"
        after.say(f"{warrior.name}: +{earned} experience, {total} ({receipt}).")


KINDS: Kinds = {"experience": (award_experience, "POST-4")}
