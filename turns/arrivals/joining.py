"""BAND-6: an import takes its place in the campaign, in one operation."""

from dataclasses import replace

from campaign import ledger
from campaign.models import Purse, Status
from campaign.operations import Operation
from rulebook import roster as values
from rulebook.house.written import merged
from rulebook.recruiting.steps import first_spells
from rulebook.refusal import Refusal
from rulebook.wording import counted, listed
from turns.arrivals import obstacles, preparing, rematching
from turns.arrivals.prospect import Prospect
from turns.arrivals.succession import succeeded
from turns.disbanding.ending import lapse_deals
from turns.house.writing import rewrite
from turns.models.arrivals import RosterImport
from warbands import afresh, errands, founding, rosters
from warbands.importing.matching import KEEP
from warbands.models import Roster, Unique

RULE = "BAND-6"


def join(op: Operation, row: RosterImport, *, by_organiser: bool) -> Roster:
    row = preparing.still_under_way(op, row)
    prospect = Prospect(op.campaign, row)
    if prospect.started and not by_organiser:
        raise Refusal("The campaign has started, so the organiser has to approve an import. Send it to them.", RULE)
    if refusal := obstacles.lasting(prospect) or obstacles.passing(prospect, op.turn):
        raise refusal
    value, old = prospect.roster, prospect.before
    _make_room_in_the_rules(op, prospect)
    if prospect.replaced and old and prospect.started:
        roster = _replace(op, op.reload(prospect.replaced), old, value)
    else:
        roster = _found(op, prospect)
    _fill_treasury(op, roster, prospect.gold, prospect.shards)
    claim_uniques(op, value, old)
    op.delete_many(RosterImport.objects.filter(roster=roster, joined=True))
    op.change(row, roster=roster, joined=True, reason="")
    _announce(op, roster, prospect)
    op.record.result = roster.get_absolute_url()
    return roster


def give_up(op: Operation, roster: Roster) -> None:
    """Before the start. Nothing of it is left, so a warband founded from a list has only its starting gold."""
    roster = op.reload(roster)
    if op.campaign.status != Status.MUSTERING:
        raise Refusal("The campaign has started, so a warband can only be disbanded.", "BAND-5")
    if not founding.is_imported(roster):
        raise Refusal(f"{roster} is no longer an imported warband.", RULE)
    value = rosters.read(roster)
    op.delete_many(RosterImport.objects.filter(roster=roster, joined=True))
    _fill_treasury(op, roster, 0, 0)
    op.change_many((each, {"roster": None}) for each in RosterImport.objects.filter(roster=roster))
    op.change(roster.player, list_key="")
    rosters.store(op, roster, values.Roster(value.list_key, value.name))
    op.delete_many(filter(None, [roster, roster.treasury]))
    claim_uniques(op, None, value)
    op.log(f"{roster.player} gave up {roster}, to found another warband.", RULE, icon="undo")


def rematch(op: Operation, row: Roster, kept: rematching.Kept, chosen: str, *, by_organiser: bool) -> None:
    row, catalogue = op.reload(row), op.ruleset.catalogue
    before = rosters.read(row)
    if op.campaign.status == Status.FINISHED:
        raise Refusal("The campaign is over, so its rosters stay as they were.")
    if op.campaign.status != Status.MUSTERING and not by_organiser:
        raise Refusal("The campaign has started, so only an organiser can match a name.", RULE)
    if row.kind != Roster.Kind.WARBAND or kept not in rematching.kept_on(before, catalogue):
        raise Refusal(f"{row} no longer has {kept.name} under that name.", RULE)
    after, name = rematching.rematched(before, op.ruleset, kept, chosen)
    if cause := obstacles.why_busy(row) or obstacles.why_not_unique(op.campaign, after, before, catalogue):
        raise Refusal(cause, RULE)
    # First, or storing would take him for another warrior and forget his history.
    op.change_many((each, {"unit": after.warrior(each.number).unit}) for each in row.warriors.all())
    rosters.store(op, row, after, "when a name was matched by hand")
    claim_uniques(op, after, before)
    op.log(f"In {row}, {kept.name} is now taken for {name}.", RULE, icon="quill")


def claim_uniques(op: Operation, new: values.Roster | None, old: values.Roster | None) -> None:
    """Once the campaign has started, what has turned up stays found, even if it is lost (POST-7)."""
    brought, had = ({key for key, _ in obstacles.uniques(each, op.ruleset.catalogue)} for each in (new, old))
    found = {each.key: each for each in Unique.objects.filter(campaign=op.campaign)}
    op.create_many(Unique(key=key) for key in sorted(brought - found.keys()))
    if op.campaign.status == Status.MUSTERING:
        op.delete_many(each for key, each in found.items() if key in had - brought)


def _make_room_in_the_rules(op: Operation, prospect: Prospect) -> None:
    written = merged(op.campaign.house_rules, prospect.matched.additions)
    if written != op.campaign.house_rules:
        kept = [each.written for each in prospect.matched.matches if each.chosen == KEEP and each.kind != "trait"]
        what = listed(kept) or "what it brings with it"
        rewrite(op, written, f"For {prospect.name}, the house rules now know {what}.")


def _found(op: Operation, prospect: Prospect) -> Roster:
    player, value = op.reload(prospect.row.player), prospect.roster
    roster = op.reload(prospect.target) if prospect.target else founding.new_draft(op, player, value.list_key)
    op.change(roster, founded=False)
    if prospect.before and prospect.before.list_key == value.list_key:
        value = succeeded(prospect.before, value, remembering=False)
    else:  # so that nobody inherits the photograph of whoever had his number
        rosters.store(op, roster, replace(rosters.read(roster), warriors=(), stash=()))
    rosters.store(op, roster, value)
    founding.roll_spells_left(op, roster)
    roster = op.reload(roster)
    treasury = roster.treasury or op.create(Purse(player=player, kind=Purse.Kind.TREASURY))
    op.change(roster, founded=True, treasury=treasury)
    op.change(player, list_key=value.list_key)
    if op.campaign.status == Status.RUNNING:
        op.start_work(afresh.FOUNDED, roster.pk)
    return roster


def _replace(op: Operation, roster: Roster, old: values.Roster, new: values.Roster) -> Roster:
    value = succeeded(old, new, remembering=True)
    rosters.store(op, roster, value, "by an imported roster")
    lapse_deals(op, roster.player, f"the roster of {roster} replaced", RULE)
    for recruit in value.active:
        if recruit.number >= old.next_warrior_number() and not any(each.kind == "spell" for each in recruit.traits):
            _roll_first_spells(op, roster, recruit)
    return roster


def _roll_first_spells(op: Operation, roster: Roster, recruit: values.Warrior) -> None:
    if steps := first_spells(recruit, op.ruleset.catalogue.unit(roster.list_key, recruit.unit)):
        key, title = f"warrior-{recruit.number}/first-spells", f"Magic for {recruit.name}"
        errands.start(op, roster, key=key, title=title, steps=steps, app_dice=True)


def _fill_treasury(op: Operation, roster: Roster, gold: int, shards: int) -> None:
    assert roster.treasury is not None
    held = ledger.balance(roster.treasury)
    ledger.enter(op, roster.treasury, "Went with the old roster", gold=-held.gold, shards=-held.shards, rule=RULE)
    ledger.enter(op, roster.treasury, "Came with the imported roster", gold=gold, shards=shards, rule=RULE)


def _announce(op: Operation, roster: Roster, prospect: Prospect) -> None:
    matched, old = prospect.matched, prospect.before
    list_name = op.ruleset.catalogue.warband_list(roster.list_key).name
    place = "" if old is None else ", in place of its old roster" if old.name == roster.name else f", for {old.name}"
    strength = f"{counted(matched.roster.models, 'model')}, rating {matched.rating}"
    remarks = f" It came with {counted(len(matched.warnings), 'warning')}." if matched.warnings else ""
    approval = f" {op.actor} approved it." if prospect.started else ""
    text = f"{roster.player} imported {roster} ({list_name}){place}: {strength}.{remarks}{approval}"
    op.log(text, RULE, icon="warband", headline=True)
