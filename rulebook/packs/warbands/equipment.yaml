# The price chart. An item with no rarity is Common.
materials:
  gromril:
    name: Gromril
    times: 4
    rarity: 11
    text: The target's save is a further 1 worse.
  ithilmar:
    name: Ithilmar
    times: 3
    rarity: 9
    text: Strikes at +1 I.
items:
  dagger:
    name: Dagger
    category: melee
    price: 2
    first_free: true
    text: The first is free. The target's save is 1 better, or 6+ if he has none.
  club:
    name: Club
    category: melee
    price: 3
    text: Stuns on an injury roll of 2-4.
  mace:
    name: Mace
    category: melee
    price: 3
    counts_as: club
    text: Stuns on an injury roll of 2-4.
  hammer:
    name: Hammer
    category: melee
    price: 3
    counts_as: club
    text: Stuns on an injury roll of 2-4.
  staff:
    name: Staff
    category: melee
    price: 3
    counts_as: club
    text: Stuns on an injury roll of 2-4.
  axe:
    name: Axe
    category: melee
    price: 5
    text: The target's save is 1 worse.
  sword:
    name: Sword
    category: melee
    price: 10
    text: Parries.
  spear:
    name: Spear
    category: melee
    price: 10
    text: Strikes first in the first round. The other hand may hold only a shield or buckler. +1 S charging on a mount.
  halberd:
    name: Halberd
    category: melee
    price: 10
    two_handed: true
    text: +1 S. Takes both hands.
  morning-star:
    name: Morning star
    category: melee
    price: 15
    text: +1 S in the first round. The other hand may hold only a shield.
  flail:
    name: Flail
    category: melee
    price: 15
    two_handed: true
    text: +2 S in the first round. Takes both hands.
  double-handed-weapon:
    name: Double-handed weapon
    category: melee
    price: 15
    two_handed: true
    text: +2 S. Takes both hands and always strikes last.
  lance:
    name: Lance
    category: melee
    price: 40
    rarity: 8
    needs: warhorse
    text: +2 S when charging on a warhorse.
  sigmarite-warhammer:
    name: Sigmarite warhammer
    proper_noun: true
    category: melee
    price: 15
    only_for: [sisters-of-sigmar]
    text: +1 S, stuns on 2-4, and +1 to wound the Undead and the Possessed. For Sisters.
  steel-whip:
    name: Steel whip
    category: melee
    price: 10
    only_for: [sisters-of-sigmar]
    text: Cannot be parried. One more attack when charging or charged; if charged, that attack strikes first. For Sisters.
  fighting-claws:
    name: Fighting claws
    category: melee
    price: 35
    rarity: 7
    pair: true
    only_for: [skaven]
    text: 'A pair: +1 attack, a parry with a re-roll, and +1 I for climbing. No other weapon can be used with them. For
      Skaven.'
  weeping-blades:
    name: Weeping blades
    category: melee
    price: 50
    rarity: 9
    pair: true
    only_for: [skaven]
    text: 'A pair: +1 attack, a parry, and always coated in black lotus. For Skaven.'
  dwarf-axe:
    name: Dwarf axe
    proper_noun: true
    category: melee
    price: 15
    rarity: 8
    only_for: [dwarfs]
    text: The target's save is 1 worse. Parries, with a re-roll beside a second parrying weapon. For Dwarfs.
  squig-prodder:
    name: Squig prodder
    category: melee
    price: 15
    only_for: [goblin-warrior]
    text: Fights as a spear, and keeps Squigs in hand at 12". For Goblins.
  ball-and-chain:
    name: Ball and chain
    category: melee
    price: 15
    needs: mad-cap-mushrooms
    alone: true
    two_handed: true
    only_for: [goblin-warrior]
    text: +2 S, D3 wounds, no save, and -1 to hit its user. He moves at random and rolls for injury after every battle.
      For Goblins.
  spiked-gauntlet:
    name: Spiked gauntlet
    category: melee
    price: 0
    found_only: true
    text: Serves a Pit Fighter as both a second weapon and a buckler. Not for sale.
  sling:
    name: Sling
    category: missile
    price: 2
    text: 18", S3. Standing still, two shots within 9" at -1 to hit.
  short-bow:
    name: Short bow
    category: missile
    price: 5
    two_handed: true
    text: 16", S3.
  bow:
    name: Bow
    category: missile
    price: 10
    two_handed: true
    text: 24", S3.
  long-bow:
    name: Long bow
    category: missile
    price: 15
    two_handed: true
    text: 30", S3.
  elf-bow:
    name: Elf bow
    proper_noun: true
    category: missile
    price: 35
    price_dice: 3D6
    rarity: 12
    two_handed: true
    text: 36", S3, save -1.
  crossbow:
    name: Crossbow
    category: missile
    price: 25
    two_handed: true
    text: 30", S4. Cannot shoot after moving.
  repeater-crossbow:
    name: Repeater crossbow
    category: missile
    price: 40
    rarity: 8
    two_handed: true
    text: 24", S3. May take two shots at -1 to hit.
  crossbow-pistol:
    name: Crossbow pistol
    category: missile
    price: 35
    rarity: 9
    text: 10", S4. Gets a shot at -2 to hit as a melee begins.
  throwing-knives:
    name: Throwing knives
    category: missile
    price: 15
    rarity: 5
    counts_as: throwing-stars
    text: 6", the thrower's S. No penalty for range or moving; no use in melee.
  throwing-stars:
    name: Throwing stars
    category: missile
    price: 15
    rarity: 5
    text: 6", the thrower's S. No penalty for range or moving; no use in melee.
  blowpipe:
    name: Blowpipe
    category: missile
    price: 25
    rarity: 7
    only_for: [skaven]
    text: 8", S1, save +1, no criticals. A 6 to hit wounds outright, and the shooter may stay hidden. For Skaven.
  pistol:
    name: Pistol
    category: missile
    price: 15
    rarity: 8
    brace: true
    text: 6", S4, save -2. Fires every other turn, or every turn as a brace. One shot in a melee.
  duelling-pistol:
    name: Duelling pistol
    category: missile
    price: 30
    rarity: 10
    brace: true
    text: 10", S4, save -2, +1 to hit. Otherwise a pistol.
  warplock-pistol:
    name: Warplock pistol
    category: missile
    price: 35
    rarity: 11
    brace: true
    only_for: [skaven]
    text: 8", S5, save -3. Otherwise a pistol. For Skaven.
  blunderbuss:
    name: Blunderbuss
    category: missile
    price: 30
    rarity: 9
    two_handed: true
    text: 'One shot a battle: an S3 hit on everyone in a line 16" by 1".'
  handgun:
    name: Handgun
    category: missile
    price: 35
    rarity: 8
    two_handed: true
    text: 24", S4, save -2. Fires every other turn, and not after moving.
  hunting-rifle:
    name: Hunting rifle
    category: missile
    price: 200
    rarity: 11
    two_handed: true
    text: 'The Hochland long rifle: 48", S4, save -2, at any target in sight. Fires every other turn, and not after moving.'
  light-armour:
    name: Light armour
    category: armour
    price: 20
    slot: body
    text: Saves on 6+.
  heavy-armour:
    name: Heavy armour
    category: armour
    price: 50
    slot: body
    text: Saves on 5+. With a shield as well, -1 M.
  ithilmar-armour:
    name: Ithilmar armour
    category: armour
    price: 90
    rarity: 11
    slot: body
    counts_as: heavy-armour
    text: Saves on 5+ and never slows its wearer.
  gromril-armour:
    name: Gromril armour
    category: armour
    price: 150
    rarity: 11
    slot: body
    counts_as: heavy-armour
    text: Saves on 4+ and never slows its wearer.
  shield:
    name: Shield
    category: armour
    price: 5
    slot: shield
    text: Improves the save by 1, or gives 6+.
  buckler:
    name: Buckler
    category: armour
    price: 5
    slot: buckler
    text: Parries, but gives no save.
  helmet:
    name: Helmet
    category: armour
    price: 10
    slot: head
    text: On a 4+, stunned becomes knocked down.
  barding:
    name: Barding
    category: armour
    price: 80
    rarity: 8
    needs: warhorse
    text: 'A warhorse''s armour: +1 save and -1 M, and the horse is lost only on a 1.'
  black-lotus:
    name: Black lotus
    category: miscellaneous
    price: 10
    price_dice: D6
    rarity: 9
    used_up: true
    terms: {skaven: {rarity: 7}}
    text: For one battle, a 6 to hit with one weapon wounds outright.
  blessed-water:
    name: Blessed water
    category: miscellaneous
    price: 10
    price_dice: 3D6
    rarity: 6
    used_up: true
    terms: {warrior-priest: {rarity: null}, sisters-of-sigmar: {rarity: null}}
    barred_races: [possessed]
    text: 'Thrown twice S in inches: one wound with no save on the Undead, Daemons or the Possessed.'
  bugmans-ale:
    name: Bugman's ale
    proper_noun: true
    category: miscellaneous
    price: 50
    price_dice: 3D6
    rarity: 9
    used_up: true
    text: The whole warband ignores fear for one battle. Elves will not drink it.
  cathayan-silk-clothes:
    name: Cathayan silk clothes
    proper_noun: true
    category: miscellaneous
    price: 50
    price_dice: 2D6
    rarity: 9
    text: A Mercenary leader re-rolls his first failed rout test. Spoilt on 1-3 if he goes out of action.
  crimson-shade:
    name: Crimson shade
    category: miscellaneous
    price: 35
    price_dice: D6
    rarity: 8
    used_up: true
    text: '+D3 I, +1 M and +1 S for a battle. Then roll 2D6: 2-3, addicted; 12, +1 I for good.'
  dark-venom:
    name: Dark venom
    category: miscellaneous
    price: 30
    price_dice: 2D6
    rarity: 8
    used_up: true
    text: +1 S with one weapon for one battle.
  elven-cloak:
    name: Elven cloak
    proper_noun: true
    category: miscellaneous
    price: 100
    price_dice: D6x10
    rarity: 12
    text: -1 to hit the wearer with missiles.
  garlic:
    name: Garlic
    category: miscellaneous
    price: 1
    used_up: true
    text: A Vampire must pass a Leadership test to charge the wearer. Keeps for one battle.
  halfling-cookbook:
    name: Halfling cookbook
    proper_noun: true
    category: miscellaneous
    price: 30
    price_dice: 3D6
    rarity: 7
    extra_models: 1
    text: The warband may have one more model. A second book adds nothing.
  healing-herbs:
    name: Healing herbs
    category: miscellaneous
    price: 20
    price_dice: 2D6
    rarity: 8
    text: Restores all wounds in a recovery phase out of melee.
  holy-relic:
    name: Holy relic
    category: miscellaneous
    price: 15
    price_dice: 3D6
    rarity: 8
    terms: {warrior-priest: {rarity: 6}, sisters-of-sigmar: {rarity: 6}}
    text: The bearer passes his first Leadership test in each game.
  holy-tome:
    name: Holy tome
    category: miscellaneous
    price: 100
    price_dice: D6x10
    rarity: 8
    only_for: [warrior-priest, sisters-of-sigmar]
    text: +1 to prayer rolls. For Warrior-Priests and Sisters.
  horse:
    name: Horse
    category: miscellaneous
    price: 40
    rarity: 8
    rating: 3
    profile: [8, 0, 0, 3, 3, 1, 3, 0, 5]
    slot: mount
    only_for: [human]
    text: 'A mount for a human: +1 save.'
  hunting-arrows:
    name: Hunting arrows
    category: miscellaneous
    price: 25
    price_dice: D6
    rarity: 8
    text: +1 to injury rolls with any bow. They last the campaign.
  lantern:
    name: Lantern
    category: miscellaneous
    price: 10
    text: Finds hidden enemies from 4" further off.
  lucky-charm:
    name: Lucky charm
    category: miscellaneous
    price: 10
    rarity: 6
    text: The first hit in each battle is ignored on a 4+. Two are no better than one.
  mad-cap-mushrooms:
    name: Mad cap mushrooms
    category: miscellaneous
    price: 30
    price_dice: 3D6
    rarity: 9
    used_up: true
    terms: {goblin-warrior: {rarity: null, price: 25}}
    text: 'Frenzy for a battle. Then roll a D6: on a 1, stupid for good.'
  mandrake-root:
    name: Mandrake root
    category: miscellaneous
    price: 25
    price_dice: D6
    rarity: 8
    used_up: true
    text: '+1 T for a battle, and stunned becomes knocked down. Then roll 2D6: on 2-3, -1 T for good.'
  mordheim-map:
    name: Mordheim map
    proper_noun: true
    category: miscellaneous
    price: 20
    price_dice: 4D6
    rarity: 9
    text: 'A D6 shows its worth: from a fake, through a choice of scenario, to exploration re-rolls.'
  net:
    name: Net
    category: miscellaneous
    price: 5
    text: Thrown 8" once a game. A target who rolls over his S loses his next move, shot and spell.
  rope-and-hook:
    name: Rope and hook
    category: miscellaneous
    price: 5
    text: Failed climbing tests are rolled again.
  superior-blackpowder:
    name: Superior blackpowder
    category: miscellaneous
    price: 30
    rarity: 11
    used_up: true
    text: +1 S for his blackpowder weapons for one battle.
  tears-of-shallaya:
    name: Tears of Shallaya
    proper_noun: true
    category: miscellaneous
    price: 10
    price_dice: 2D6
    rarity: 7
    used_up: true
    text: Proof against poison for one battle.
  tome-of-magic:
    name: Tome of magic
    category: miscellaneous
    price: 200
    price_dice: D6x25
    rarity: 12
    text: Teaches one wizard a random spell, from his own list or Lesser Magic.
  wardog:
    name: Wardog
    category: miscellaneous
    price: 25
    price_dice: 2D6
    rarity: 10
    takes_a_place: true
    profile: [6, 4, 0, 4, 3, 1, 4, 1, 5]
    text: Fights beside its master and takes a place in the warband. Lost on 1-2 if it goes out of action.
  warhorse:
    name: Warhorse
    category: miscellaneous
    price: 80
    rarity: 11
    rating: 5
    profile: [8, 3, 0, 3, 3, 1, 3, 1, 5]
    slot: mount
    only_for: [human]
    text: 'A mount for a human that fights too: +1 save.'
