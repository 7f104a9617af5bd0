"""POST-8: the one sale of wyrdstone."""

from rulebook.postbattle.aftermath import Aftermath
from rulebook.steps import Option
from rulebook.wording import counted


def sell(after: Aftermath) -> None:
    """A treasury is its player's secret, so only the options tell how many shards there are."""
    warriors = sum(warrior.models for warrior in after.roster.active if warrior.kind != "hired-sword")
    options, best = [], 0
    for shards in range(1, after.shards_held + 1):
        price = after.tables.sale_price(shards, warriors)
        if price > best:
            detail = f"About {round(price / shards)} gc each. " if shards > 1 else ""
            left = f"Leaves {counted(after.shards_held - shards, 'shard') if shards < after.shards_held else 'none'}."
            options.append(Option(str(shards), f"Sell {counted(shards, 'shard')} for {price} gc", detail + left))
            best = price
    if not options:
        return
    options.append(Option("0", "Sell none", "Shards keep until after a later battle."))
    question = f"How much wyrdstone do you sell? There is one sale, priced for {counted(warriors, 'warrior')}."
    if sold := int(after.choose("sale", question, options)):
        price = after.tables.sale_price(sold, warriors)
        after.gain("Sale of wyrdstone", gold=price, shards=-sold)
        after.say(f"{after.roster.name} sells {counted(sold, 'shard')} for {price} gc.")
    else:
        after.say(f"{after.roster.name} keeps its wyrdstone.")
