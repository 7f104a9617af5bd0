"""What the drafting page's buttons ask for, as changes to a roster's value. It serves in a campaign and outside one."""

from collections.abc import Mapping

from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.ruleset import Ruleset
from rulebook.warbands import founding, mutations, outfitting
from rulebook.warbands.drafting import hire_sword

UNREADABLE = "That is not a change that this page offers. Reload it and try again."


def is_of_the_whole(sent: Mapping[str, str]) -> bool:
    """The warband's name comes alone, or with the button at the foot of the page."""
    return "warrior" not in sent and bool({"rename", "found", "place", "print"} & set(sent))


def edited(roster: Roster, rules: Ruleset, sent: Mapping[str, str]) -> Roster:
    match sent:
        case {"warrior": _}:
            return _warrior_edited(roster, rules, warrior_meant(roster, sent), sent)
        case {"hire": key}:
            return founding.hire(roster, rules.catalogue, key)
        case {"sword": key, "kit": kit} if _is_figure(kit):
            return hire_sword(roster, rules, key, int(kit))
    raise Refusal(UNREADABLE)


def warrior_meant(roster: Roster, sent: Mapping[str, str]) -> int:
    """A draft reuses the numbers of those dismissed, so a page left open might otherwise change somebody else."""
    for warrior in roster.warriors:
        if (str(warrior.number), warrior.unit) == (sent["warrior"], sent.get("unit")):
            return warrior.number
    raise Refusal("That warrior is no longer on the roster: it was changed on another screen.")


def _warrior_edited(roster: Roster, rules: Ruleset, number: int, sent: Mapping[str, str]) -> Roster:
    catalogue, warrior = rules.catalogue, roster.warrior(number)
    match sent:
        case {"buy": _} | {"remove": _} if warrior.kind == "hired-sword":
            raise Refusal(f"{warrior.name} is a hired sword, and keeps the gear that he comes with.", "BAND-1")
        case {"buy": code}:
            return outfitting.buy_item(roster, catalogue, number, *code.split(":", 1))
        case {"remove": code}:
            return outfitting.remove_item(roster, number, *code.split(":", 1))
        case {"mutate": key}:
            return mutations.add_mutation(roster, catalogue, number, key)
        case {"unmutate": key}:
            return mutations.remove_mutation(roster, catalogue, number, key)
        case {"models": models} if _is_figure(models):
            return founding.resize(roster, catalogue, number, int(models))
        case {"rename": name}:
            return founding.rename(roster, number, name)
        case {"dismiss": _}:
            return founding.dismiss(roster, number)
    raise Refusal(UNREADABLE)


def _is_figure(typed: str) -> bool:
    return typed.isdecimal() and len(typed) < 4
