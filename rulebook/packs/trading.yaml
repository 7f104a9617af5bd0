# The rolls of the trading post. The price chart is in warbands/equipment.yaml.
search_dice: 2D6
search_bonuses:  # by a skill that the searcher has, or an item that he carries
  streetwise: {name: Streetwise, amount: 2}
  jewels: {name: Jewels, amount: 1}
haggle_dice: 2D6
