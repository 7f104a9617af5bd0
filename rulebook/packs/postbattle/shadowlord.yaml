# POST-6: Rewards of the Shadowlord. Rows are keyed by the least roll of 2D6 that gives each.
open_to: [magister, mutant]
rewards:
  2: {name: Wrath, gives: ruin}
  3: {name: Silence, gives: nothing}
  7: {name: Mutation, gives: mutation}
  9: {name: Chaos armour, gives: gift, item: chaos-armour}
  11: {name: Daemon weapon, gives: gift, item: daemon-weapon}
  12: {name: Possession, gives: possession}

withers_on: 1
possession_raises: [WS, S, W, A]
skills_lost: D3
