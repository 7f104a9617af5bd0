"""A draft that its player edits freely, and the founding with starting gold, which fixes it and pays for it."""

from collections.abc import Callable
from itertools import count

from campaign import ledger
from campaign.models import Player, Purse, Status
from campaign.operations import Operation
from rulebook import roster as values
from rulebook.refusal import Refusal
from rulebook.warbands import founding as rules
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.costs import cost, cost_receipt
from rulebook.warbands.drafting import hired_again
from rulebook.warbands.legality import problems
from rulebook.warbands.names import LONGEST_NAME, tidy_name
from rulebook.warbands.rating import rating
from rulebook.wording import counted
from warbands import afresh, rosters
from warbands.models import Roster

Edit = Callable[[values.Roster, Catalogue], values.Roster]


def first_warband(player: Player) -> Roster | None:
    """The oldest that has not disbanded, founded or not."""
    return Roster.objects.filter(player=player, kind=Roster.Kind.WARBAND).select_related("player").first()


def choose_list(op: Operation, player: Player, list_key: str, *, ready_made: bool = False) -> Roster:
    """Start the draft afresh, from the list's leader alone or from its ready-made roster."""
    op.ruleset.catalogue.warband_list(list_key)
    roster = first_warband(player) or new_draft(op, player, list_key)
    start = rules.ready_made if ready_made else rules.start_over
    return edit(op, roster, lambda value, catalogue: start(value, catalogue, list_key))


def enter_saved(op: Operation, player: Player, saved: values.Roster) -> Roster:
    """Start the draft afresh, from a warband that was drawn up outside the campaign."""
    roster = first_warband(player) or new_draft(op, player, saved.list_key)
    return edit(op, roster, lambda value, _: hired_again(saved, value, op.ruleset))


def edit(op: Operation, roster: Roster, change: Edit) -> Roster:
    roster = _draft(op, roster)
    rosters.store(op, roster, change(rosters.read(roster), op.ruleset.catalogue))
    return roster


def rename(op: Operation, roster: Roster, typed: str) -> None:
    if tidy_name(typed) != op.reload(roster).name:
        op.change(_draft(op, roster), name=unused_name(op, roster, typed))


def unused_name(op: Operation, roster: Roster, typed: str) -> str:
    """Only founded warbands hold a name: a refusal must give away nothing of a rival's draft."""
    name = tidy_name(typed)
    if any(other.name.casefold() == name.casefold() for other in rosters.warbands_of(op.campaign) if other != roster):
        raise Refusal(f"Another warband is already called {name}. Pick another name.", field="name")
    return name


def roll_spell(op: Operation, roster: Roster, number: int, typed: str | None = None) -> None:
    """With the app's dice, unless a real die was typed in."""
    if typed is None and op.ruleset.settings.dice == "real":
        caster = rosters.read(roster).warrior(number).name
        raise Refusal(f"This campaign is played with real dice. Throw a D6 for {caster}, and type it in.", "BAND-4")
    _roll_spell(op, roster, number, typed)


def _roll_spell(op: Operation, roster: Roster, number: int, typed: str | None = None) -> None:
    def learn(value: values.Roster, catalogue: Catalogue) -> values.Roster:
        magic = catalogue.spell_lists[rules.spell_list_to_roll(value, catalogue, number)]
        known = rules.faces_rolled_again(value.warrior(number), catalogue, magic.key)
        learnt = sum(trait.kind == "spell" for trait in value.warrior(number).traits)
        # The app throws again by itself for a spell that he knows, or one that is banned. A player is told to.
        keys = (f"{roster.key}/starting-spell/{magic.key}/{learnt}/{throw}" for throw in count(1))
        hidden = op.turn is not None  # DICE-5: this draft may outlast the turn, whose secret would then give it away
        dice = [op.roll("D6", next(keys), typed, hidden=hidden)]
        while typed is None and dice[-1].total in known:
            dice.append(op.roll("D6", next(keys), hidden=hidden))
        value = rules.learn_starting_spell(value, catalogue, number, dice[-1].total)
        caster = value.warrior(number)
        text = f"{caster.name} rolled for a starting {magic.noun}: {caster.traits[-1].name}."
        op.log(text, "BAND-4", dice=dice, icon="spell", secret_to=[roster.player])
        if typed is not None:  # the list stays secret, but a real die needs witnesses
            op.log(f"{roster.player} threw a die while drawing up a warband.", dice=dice, icon="dice")
        return value

    edit(op, roster, learn)


def _unrolled(op: Operation, roster: Roster) -> list[int]:
    """Each caster's number, once for every starting spell that he lacks."""
    value = rosters.read(roster)
    owed = ((each.number, rules.spells_to_roll(each, value.list_key, op.ruleset.catalogue)) for each in value.active)
    return [number for number, spells in owed for _ in range(spells)]


def make_ready(op: Operation, roster: Roster, gold: int | None = None) -> Roster:
    """Refuses a draft that is not legal. The app rolls any starting spell that is left, if the campaign lets it."""
    roster, catalogue = _draft(op, roster), op.ruleset.catalogue
    value = rosters.read(roster)
    if unmended := problems(value, catalogue, gold):
        raise Refusal(" ".join(["The warband cannot be founded yet.", *unmended]), "BAND-1")
    unused_name(op, roster, roster.name)
    for number in _unrolled(op, roster):
        roll_spell(op, roster, number)
    return op.reload(roster)


def found(op: Operation, roster: Roster) -> Roster:
    if roster.is_further:
        raise Refusal("Only a first warband has starting gold. Another is paid for by the territory fund.", "WAR-5")
    roster, catalogue = make_ready(op, roster), op.ruleset.catalogue
    value = rosters.read(roster)
    warband_list = catalogue.warband_list(value.list_key)
    treasury = roster.treasury or op.create(Purse(player=roster.player, kind=Purse.Kind.TREASURY))
    ledger.enter(op, treasury, "Starting gold", gold=warband_list.starting_gold, rule="BAND-1")
    for line in cost_receipt(value, catalogue):
        ledger.enter(op, treasury, f"Hired {line.label}", gold=-line.amount, detail=line.detail)
    op.change(roster, founded=True, treasury=treasury)
    op.change(roster.player, list_key=value.list_key)
    strength = f"{counted(value.models, 'model')}, rating {rating(value, catalogue)}"
    op.log(f"{roster.player} founded {roster} ({warband_list.name}): {strength}.", icon="warband", headline=True)
    if op.campaign.status == Status.RUNNING:
        op.start_work(afresh.FOUNDED, roster.pk)
    return roster


def found_ready_made(op: Operation, player: Player, list_key: str, name: str = "") -> Roster:
    roster = choose_list(op, player, list_key, ready_made=True)
    if name:
        rename(op, roster, name)
    return found_as_it_stands(op, op.reload(roster))


def found_as_it_stands(op: Operation, roster: Roster) -> Roster:
    """In one go, so the app rolls its spells whichever dice the campaign uses."""
    roll_spells_left(op, roster)
    return found(op, roster)


def roll_spells_left(op: Operation, roster: Roster) -> None:
    for number in _unrolled(op, roster):
        _roll_spell(op, roster, number)


def is_imported(roster: Roster) -> bool:
    """BAND-6. Imports lie above this package, so they are read only by relation."""
    return Roster.objects.filter(pk=roster.pk, imports__joined=True).exists()


def reopen(op: Operation, roster: Roster) -> None:
    """The unspent starting gold leaves the treasury, since founding again will bring it back."""
    roster = op.reload(roster)
    if op.campaign.status != Status.MUSTERING or roster.is_further:
        raise Refusal("The campaign has started, so the roster is fixed. An organiser can still correct it.")
    if not roster.founded or roster.treasury is None:
        raise Refusal(f"{roster} is open for changes already.")
    if is_imported(roster):
        raise Refusal(f"{roster} came from a file, so it is changed by importing it again.", "BAND-6")
    unspent = op.ruleset.catalogue.warband_list(roster.list_key).starting_gold - cost(rosters.read(roster))
    returned = max(0, min(unspent, ledger.balance(roster.treasury).gold))
    ledger.enter(op, roster.treasury, "Roster reopened: unspent starting gold handed back", gold=-returned)
    op.change(roster, founded=False)
    op.change(roster.player, list_key="")
    op.log(f"{roster.player} reopened the roster of {roster}.", icon="undo")


def named_after(player: Player, noun: str) -> str:
    suffix = f"’s {noun}"
    return player.name[: LONGEST_NAME - len(suffix)] + suffix


def new_draft(op: Operation, player: Player, list_key: str) -> Roster:
    number = rosters.next_roster_number(player)
    name = named_after(player, "warband" if number == 1 else "new warband")
    return op.create(Roster(player=player, number=number, name=name, list_key=list_key))


def _draft(op: Operation, roster: Roster) -> Roster:
    roster = op.reload(roster)
    if op.campaign.status == Status.FINISHED:
        raise Refusal("This campaign is over, so no warband can be founded in it.")
    if roster.founded:
        hint = " Reopen it to make changes." if op.campaign.status == Status.MUSTERING else ""
        raise Refusal(f"{roster} has been founded, so its roster is fixed.{hint}")
    if roster.is_further and not roster.warriors.exists():
        raise Refusal("That draft was abandoned on another screen.", "WAR-5")
    return roster
