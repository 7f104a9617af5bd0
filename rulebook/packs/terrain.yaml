# TER-1: gold crowns a turn. `income_by_list` holds the lists that earn another figure there.
types:
  urban: {name: Urban, income: 5, colour: clay}
  riverfront: {name: Riverfront, income: 8, navigable: true, look: riverfront, colour: blue, icon: riverfront}
  park: {name: Park, income: 3, income_by_list: {undead: 1}, look: park, colour: green, icon: park}
  necropolis:
    {name: Necropolis, income: 1, income_by_list: {undead: 6}, look: necropolis, colour: grey, icon: necropolis}
  tainted:
    {name: Tainted, income: 1, income_by_list: {skaven: 6, possessed: 6}, look: tainted, colour: lime, icon: tainted}

enhancements:
  tower:
    name: Tower
    rule: ENH-1
    price: 50
    text: A big tower stands at the centre of the table. The owner can deploy in it, in any scenario.
  pinned-scenario:
    name: Pinned scenario
    rule: ENH-2
    price: 50
    text: Every battle here plays the scenario that the buyer names.
  blockade:
    name: Blockade
    rule: ENH-3
    price: 50
    text: Rivals can sail as far as here, but not past. The owner sails freely.
  rubble:
    name: Rubble
    rule: ENH-4
    price: 20
    text: All of the table is difficult ground, for every side.
  altar:
    name: Altar
    rule: ENH-5
    price: 30
    text: Witch Hunters and Sisters of Sigmar, on any side, get +2 to rout tests here.
  totem:
    name: Totem
    rule: ENH-6
    price: 30
    text: Magic users on any side get +1 to casting rolls here.
  fortified:
    name: Fortified
    rule: ENH-7
    price: 75
    text: The defender lays out the terrain, and deploys first.
  forge:
    name: Forge
    rule: ENH-8
    price: 25
    text: The owner's warbands get +1 to find rare items, wherever they are. A second forge adds no more.

# DEF-8: whose defenders flee sooner, and whose may be ordered to stand.
skittish_lists: [skaven]
steadfast_lists: [dwarfs]
