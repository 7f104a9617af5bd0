"""POST-8: the one sale of wyrdstone."""

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.recruiting.upkeep import dues_of
from rulebook.steps import Option
from rulebook.wording import counted, listed


def sell(after: Aftermath) -> None:
    """A treasury is its player's secret, so only the options tell how many shards there are."""
    if after.rules.settings.wheel_of_time:
        return
    warriors = sum(warrior.models for warrior in after.roster.active if warrior.kind != "hired-sword")
    dues = dues_of(after)
    owed = sum(gold for _, gold in dues)

    def shortfall(price: int) -> str:
        short = owed - after.held.gold - price
        return f" You would be {short} gc short of the upkeep, and whoever is unpaid leaves." if short > 0 else ""

    # The price is part of the key, so that a sale offered before the warband changed size is offered afresh.
    sales: dict[str, tuple[int, int]] = {}
    options = []
    for shards in range(1, after.held.shards + 1):
        price = after.tables.sale_price(shards, warriors)
        if price > after.tables.sale_price(shards - 1, warriors):
            sales[key := f"{shards}-for-{price}"] = shards, price
            each = f"About {round(price / shards)} gc each. " if shards > 1 else ""
            left = counted(after.held.shards - shards, "shard") if shards < after.held.shards else "none"
            options.append(
                Option(
                    key, f"Sell {counted(shards, 'shard')} for {price} gc", f"{each}Leaves {left}.{shortfall(price)}"
                )
            )
    options.append(Option("none", "Sell none", f"Shards keep until after a later battle.{shortfall(0)}"))
    question = f"How much wyrdstone do you sell? There is one sale, priced for {counted(warriors, 'warrior')}."
    if dues:
        question += f" Then {owed} gc of upkeep is due, to {listed(warrior.name for warrior, _ in dues)}."
    if sale := sales.get(after.choose("sale", question, options)):
        sold, price = sale
        after.gain("Sale of wyrdstone", gold=price, shards=-sold)
        after.say(f"{after.roster.name} sold {counted(sold, 'shard')} for {price} gc.")
    else:
        after.say(f"{after.roster.name} sold no wyrdstone.")


KINDS: Kinds = {"sale": (sell, "POST-8")}
