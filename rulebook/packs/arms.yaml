# PACK-2: what weapons, armour and skills do to the dice. Keys are the catalogue's. rulebook/scenarios/arms.py has the fields.
# A weapon's `save` comes on top of the modifier from Strength, and is negative when the save gets worse.

melee:
  fist: {name: Fists, bonus: -1, save: 1, rules: [one-attack]}
  natural: {name: Unarmed}
  dagger: {save: 1}
  club: {rules: [concussion]}
  axe: {save: -1}
  sword: {rules: [parry, sword]}
  misericordia: {injury: 1, rules: [parry, sword, stuns]}
  spear: {bonus: 1, bonus_when: mounted-charge, rules: [strikes-first, shield-or-buckler-only]}
  squig-prodder: {rules: [strikes-first, shield-or-buckler-only]}
  halberd: {bonus: 1}
  morning-star: {bonus: 1, bonus_when: first-round, rules: [shield-only]}
  flail: {bonus: 2, bonus_when: first-round}
  double-handed-weapon: {bonus: 2, rules: [strikes-last]}
  lance: {bonus: 2, bonus_when: mounted-charge}
  sigmarite-warhammer: {bonus: 1, wounds_unholy: 1, rules: [concussion]}
  steel-whip: {rules: [no-parry, whipcrack]}
  fighting-claws: {rules: [extra-attack, parry, parry-again]}
  weeping-blades: {rules: [extra-attack, parry, sword, venom]}
  dwarf-axe: {save: -1, rules: [parry]}
  ball-and-chain: {bonus: 2, no_save: true, rules: [d3-wounds]}
  spiked-gauntlet: {rules: [parry]}
  starkschutz-sword: {bonus: 2, rules: [strikes-last, parry]}
  starkschutz-axe: {bonus: 2, save: -1, rules: [strikes-last]}
  starkschutz-hammer: {bonus: 2, rules: [strikes-last, concussion]}
  daemon-weapon: {bonus: 1, to_hit: 1}

# Attacks that a mutation or a special rule gives.
innate:
  great-claw: {name: Great claw, bonus: 1, rules: [extra-attack]}
  scorpion-tail: {name: Scorpion tail, strength: 5, rules: [extra-attack, sting]}
  vomit: {name: Vomit, strength: 5, no_save: true, rules: [hits-automatically]}

missile:
  sling: {range: 18, strength: 3, rules: [two-shots-close]}
  short-bow: {range: 16, strength: 3, rules: [arrows]}
  bow: {range: 24, strength: 3, rules: [arrows]}
  long-bow: {range: 30, strength: 3, rules: [arrows]}
  elf-bow: {range: 36, strength: 3, save: -1, rules: [arrows]}
  bow-of-seeking: {range: 36, strength: 3, save: -1, hits_on: 2, injury: 1, rules: [arrows]}
  crossbow: {range: 30, strength: 4, tuned: 6, rules: [bolts, move-or-fire]}
  repeater-crossbow: {range: 24, strength: 3, rules: [two-shots]}
  crossbow-pistol: {range: 10, strength: 4, rules: [shot-before-melee]}
  throwing-stars: {range: 6, rules: [thrown]}
  blowpipe: {range: 8, strength: 1, save: 1, rules: [venom, no-criticals]}
  pistol: {range: 6, strength: 4, save: -1, tuned: 3, rules: [reload, melee]}
  duelling-pistol: {range: 10, strength: 4, save: -1, to_hit: 1, tuned: 3, rules: [reload, melee]}
  warplock-pistol: {range: 8, strength: 5, save: -1, tuned: 3, rules: [reload, melee]}
  blunderbuss: {range: 16, strength: 3, hits_on: 1, rules: [once, line]}
  handgun: {range: 24, strength: 4, save: -1, tuned: 6, rules: [reload, move-or-fire]}
  hunting-rifle: {range: 48, strength: 4, save: -1, rules: [reload, move-or-fire, any-target]}

armour:
  light-armour: 6
  heavy-armour: 5
  ithilmar-armour: 5
  gromril-armour: 4
  attlas-plate-mail: 4
  chaos-armour: 4

# By the key of a skill, a special rule, an item or a material.
edges:
  mighty-blow: {melee_strength: 1}
  executioners-hood: {melee_strength: 1}
  perfect-killer: {enemy_save: -1}
  gromril: {enemy_save: -1}
  monster-slayer: {wounds_on: 4}
  eagle-eyes: {range: 6}
  resilient: {blunts: 1}
  ball-and-chain: {harder_to_hit: 1}
  shield: {own_save: 1}
  horse: {own_save: 1}
  warhorse: {own_save: 1}
  barding: {own_save: 1}
  well-ard: {own_save: 1}

# Types of warrior, and traits.
fight_unarmed:
  [possessed, warhound, zombie, ghoul, dire-wolf, giant-rat, rat-ogre, cave-squig, troll, wardog, warhorse,
   art-of-silent-death, shadowlords-own]
unholy: [vampire, zombie, dire-wolf, magister, possessed, mutant, darksoul, shadowlords-own]
