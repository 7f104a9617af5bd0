# POST-7: what only exploring can give.
jewels:
  name: Jewels
  category: miscellaneous
  price: 0  # each find has a worth of its own
  found_only: true
  text: Merchants take the wearer seriously, which adds 1 to that hero's rolls for rare items.
freetraders-symbol:
  name: Freetraders' symbol
  proper_noun: true
  category: miscellaneous
  price: 0
  found_only: true
  grants: [haggle]
  text: The hero who carries it can Haggle, for 2D6 gc off one item after each battle.
master-map:
  name: Master map
  category: miscellaneous
  price: 20
  found_only: true
  text: Whenever its carrier explores, one die may be rolled again.

boots-and-rope-of-pieter:
  name: Boots and Rope of Pieter
  proper_noun: true
  category: miscellaneous
  price: 0
  found_only: true
  unique: true
  text: The wearer moves at full pace over any terrain, even up walls, and tests only to jump a gap.
misericordia:
  name: Count of Ventimiglia's Misericordia
  proper_noun: true
  category: melee
  price: 0
  counts_as: sword
  found_only: true
  unique: true
  text: A sword whose injury rolls stun on 1-3 (the Undead are knocked down) and put out of action on 4-6.
attlas-plate-mail:
  name: Att'la's Plate Mail
  proper_noun: true
  category: armour
  price: 0
  slot: body
  counts_as: heavy-armour
  found_only: true
  unique: true
  changes: {W: 1}
  text: Gromril armour, saving on 4+. The wearer has +1 W whatever his maximum, ignores spells and walks through walls.
bow-of-seeking:
  name: Bow of Seeking
  proper_noun: true
  category: missile
  price: 0
  counts_as: elf-bow
  found_only: true
  unique: true
  text: >-
    36", S3, save -1. Hits any target in sight on 2+, with +1 to injury rolls. Its arrows go to a Dwarf if one can be
    shot, and never to an Elf.
executioners-hood:
  name: Executioner's Hood
  proper_noun: true
  category: miscellaneous
  price: 0
  found_only: true
  unique: true
  text: >-
    +1 S in melee, and a frenzy that nothing ends. The wearer never leaves a combat, and must charge the nearest downed
    model in reach, friend or foe.
eye-of-numas:
  name: All-seeing Eye of Numas
  proper_noun: true
  category: miscellaneous
  price: 0
  found_only: true
  unique: true
  text: >-
    The bearer sees every model, has a further 6+ save that nothing modifies, and explores with two dice. Animals are
    frenzied against him.
