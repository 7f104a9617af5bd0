# TER-1: gold crowns a turn. `income_by_list` holds the lists that earn another figure there.
types:
  urban: {name: Urban, income: 5}
  riverfront: {name: Riverfront, income: 8, navigable: true}
  park: {name: Park, income: 3, income_by_list: {undead: 1}}
  necropolis: {name: Necropolis, income: 1, income_by_list: {undead: 6}}
  tainted: {name: Tainted, income: 1, income_by_list: {skaven: 6, possessed: 6}}

enhancements:
  tower: {name: Tower, rule: ENH-1, price: 50}
  pinned-scenario: {name: Pinned scenario, rule: ENH-2, price: 50}
  blockade: {name: Blockade, rule: ENH-3, price: 50}
  rubble: {name: Rubble, rule: ENH-4, price: 20}
  altar: {name: Altar, rule: ENH-5, price: 30}
  totem: {name: Totem, rule: ENH-6, price: 30}
  fortified: {name: Fortified, rule: ENH-7, price: 75}
  forge: {name: Forge, rule: ENH-8, price: 25}

# DEF-8: whose defenders flee sooner, and whose may be ordered to stand.
skittish_lists: [skaven]
steadfast_lists: [dwarfs]
