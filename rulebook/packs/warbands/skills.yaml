# A special list belongs to one warband or hired sword.
skill_lists:
  combat:
    name: Combat
  shooting:
    name: Shooting
  academic:
    name: Academic
  strength:
    name: Strength
  speed:
    name: Speed
  sisters:
    name: Sisterhood
    special: true
  skaven:
    name: Clan Eshin
    special: true
  orc:
    name: Orc
    special: true
  dwarf:
    name: Dwarf
    special: true
  slayer:
    name: Slayer
    special: true
    open_to_promoted: false
  elven:
    name: Elven
    special: true
skills:
  strike-to-injure:
    name: Strike to Injure
    skill_list: combat
    text: Adds 1 to injury rolls in melee.
  combat-master:
    name: Combat Master
    skill_list: combat
    text: One more attack when facing two or more enemies, and no tests for fighting alone.
  weapons-training:
    name: Weapons Training
    skill_list: combat
    text: May use any melee weapon.
  web-of-steel:
    name: Web of Steel
    skill_list: combat
    text: Adds 1 on the critical hit table in melee.
  expert-swordsman:
    name: Expert Swordsman
    skill_list: combat
    text: When charging with a sword or weeping blades, rolls misses again.
  step-aside:
    name: Step Aside
    skill_list: combat
    text: After armour, avoids a melee wound on a 5+.
  quick-shot:
    name: Quick Shot
    skill_list: shooting
    text: Shoots a bow or crossbow twice a turn.
  pistolier:
    name: Pistolier
    skill_list: shooting
    text: Fires both pistols of a brace at once, or a single pistol in the turn he reloads it.
  eagle-eyes:
    name: Eagle Eyes
    skill_list: shooting
    text: His missile weapons reach 6" further.
  weapons-expert:
    name: Weapons Expert
    skill_list: shooting
    text: May use any missile weapon.
  nimble:
    name: Nimble
    skill_list: shooting
    text: May move and still shoot any weapon, though not with Quick Shot.
  trick-shooter:
    name: Trick Shooter
    skill_list: shooting
    text: Cover does not spoil his aim.
  hunter:
    name: Hunter
    skill_list: shooting
    text: Fires a handgun or hunting rifle every turn.
  knife-fighter:
    name: Knife-Fighter
    skill_list: shooting
    text: Throws three knives or stars a turn, though not with Quick Shot.
  battle-tongue:
    name: Battle Tongue
    skill_list: academic
    only: leader
    barred_lists: [undead]
    text: His Leadership carries 6" further.
  sorcery:
    name: Sorcery
    skill_list: academic
    only: wizard
    barred_lists: [sisters-of-sigmar]
    text: Adds 1 to casting rolls.
  streetwise:
    name: Streetwise
    skill_list: academic
    text: Adds 2 when searching for rare items.
  haggle:
    name: Haggle
    skill_list: academic
    text: Takes 2D6 gc off one purchase after each battle.
  arcane-lore:
    name: Arcane Lore
    skill_list: academic
    barred_lists: [witch-hunters, sisters-of-sigmar]
    text: Can learn Lesser Magic from a tome of magic.
  wyrdstone-hunter:
    name: Wyrdstone Hunter
    skill_list: academic
    text: When he explores, one die may be rolled again.
  warrior-wizard:
    name: Warrior Wizard
    skill_list: academic
    only: wizard
    text: Can cast spells while wearing armour.
  mighty-blow:
    name: Mighty Blow
    skill_list: strength
    text: +1 S in melee, pistols aside.
  pit-fighter:
    name: Pit Fighter
    skill_list: strength
    text: +1 WS and +1 A inside buildings and ruins.
  resilient:
    name: Resilient
    skill_list: strength
    text: Melee hits on him lose 1 S, but keep their save modifier.
  fearsome:
    name: Fearsome
    skill_list: strength
    text: Causes fear.
  strongman:
    name: Strongman
    skill_list: strength
    text: Does not strike last with a double-handed weapon.
  unstoppable-charge:
    name: Unstoppable Charge
    skill_list: strength
    text: +1 WS on the turn he charges.
  leap:
    name: Leap
    skill_list: speed
    text: Jumps a further D6" once a turn.
  sprint:
    name: Sprint
    skill_list: speed
    text: Runs and charges at three times his Movement.
  acrobat:
    name: Acrobat
    skill_list: speed
    text: Drops up to 12" on one Initiative test, and rolls failed diving charges again.
  lightning-reflexes:
    name: Lightning Reflexes
    skill_list: speed
    text: Strikes first when he is charged.
  jump-up:
    name: Jump Up
    skill_list: speed
    text: Ignores being knocked down, unless a helmet or No Pain brought it about.
  dodge:
    name: Dodge
    skill_list: speed
    text: Avoids a missile hit on a 5+.
  scale-sheer-surfaces:
    name: Scale Sheer Surfaces
    skill_list: speed
    text: Climbs twice his Movement with no test.
  sign-of-sigmar:
    name: Sign of Sigmar
    skill_list: sisters
    text: Undead and Possessed enemies lose an attack in the first round, down to 1.
  protection-of-sigmar:
    name: Protection of Sigmar
    skill_list: sisters
    text: A spell that would touch her fails on a 4+.
  utter-determination:
    name: Utter Determination
    skill_list: sisters
    only_units: [matriarch]
    text: Failed rout tests are rolled again.
  righteous-fury:
    name: Righteous Fury
    skill_list: sisters
    text: Hates Skaven, Undead, Possessed and Orc warbands.
  absolute-faith:
    name: Absolute Faith
    skill_list: sisters
    text: Rolls failed fear tests again, and takes no tests for fighting alone.
  black-hunger:
    name: Black Hunger
    skill_list: skaven
    text: May take +1 A and D3" more movement for a turn, then suffers D3 S3 hits with no save.
  tail-fighting:
    name: Tail Fighting
    skill_list: skaven
    text: His tail wields a knife or sword for one more attack, or a shield for +1 save.
  wall-runner:
    name: Wall Runner
    skill_list: skaven
    text: Needs no test to climb.
  infiltration:
    name: Infiltration
    skill_list: skaven
    text: Sets up after the enemy, out of sight and more than 12" away.
  art-of-silent-death:
    name: Art of Silent Death
    skill_list: skaven
    text: Fights bare-handed with no penalty and +1 attack (+2 in all with claws), and scores criticals on 5-6.
  ard-ead:
    name: '''Ard Ead'
    skill_list: orc
    text: Stunned becomes knocked down on a 3+, or a 2+ in a helmet.
  waaagh:
    name: Waaagh!
    skill_list: orc
    text: Charges D3" further.
  ere-we-go:
    name: '''Ere We Go!'
    skill_list: orc
    text: Charges fearsome enemies without testing.
  da-cunnin-plan:
    name: Da Cunnin' Plan
    skill_list: orc
    only_units: [orc-boss]
    text: While he is in the fight, failed rout tests are rolled again.
  well-ard:
    name: Well 'Ard
    skill_list: orc
    text: His armour save is 1 better.
  eadbasher:
    name: '''Eadbasher'
    skill_list: orc
    text: Enemies that he knocks down in melee are stunned instead.
  master-of-blades:
    name: Master of Blades
    skill_list: dwarf
    text: Parries on an equal roll, twice with two parrying weapons, and with re-rolls if both are Dwarf axes.
  extra-tough:
    name: Extra Tough
    skill_list: dwarf
    text: May roll a serious injury again, and keeps the second result.
  resource-hunter:
    name: Resource Hunter
    skill_list: dwarf
    text: Moves one exploration die up or down by 1.
  true-grit:
    name: True Grit
    skill_list: dwarf
    text: Injury rolls against him knock down on 1-3, stun on 4-5 and take him out only on a 6.
  thick-skull:
    name: Thick Skull
    skill_list: dwarf
    text: Stunned becomes knocked down on a 3+, or a 2+ in a helmet.
  ferocious-charge:
    name: Ferocious Charge
    skill_list: slayer
    text: May make twice his attacks when he charges, at -1 to hit.
  monster-slayer:
    name: Monster Slayer
    skill_list: slayer
    text: Never needs more than a 4 to wound.
  berserker:
    name: Berserker
    skill_list: slayer
    text: +1 to hit on the turn he charges.
  fey:
    name: Fey
    skill_list: elven
    text: Hostile magic misses him on a 4+.
  luck:
    name: Luck
    skill_list: elven
    text: Re-rolls one of his own dice each game.
