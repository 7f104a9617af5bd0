# `roll` is the D6 that picks a spell. One with no difficulty needs no casting roll.
spell_lists:
  prayers-of-sigmar:
    name: Prayers of Sigmar
    prayers: true
  necromancy:
    name: Necromancy
  chaos-rituals:
    name: Chaos Rituals
  lesser-magic:
    name: Lesser Magic
  horned-rat:
    name: Magic of the Horned Rat
  waaagh-magic:
    name: Waaagh! Magic
spells:
  hammer-of-sigmar:
    name: The Hammer of Sigmar
    spell_list: prayers-of-sigmar
    roll: 1
    difficulty: 7
    text: +2 S in melee, and each wound counts twice. Roll again each turn to keep it.
  hearts-of-steel:
    name: Hearts of Steel
    spell_list: prayers-of-sigmar
    roll: 2
    difficulty: 8
    text: Until the caster falls, friends within 8" ignore fear and fighting alone, and rout tests gain 1.
  soulfire:
    name: Soulfire
    spell_list: prayers-of-sigmar
    roll: 3
    difficulty: 9
    text: Enemies within 4" take an S3 hit with no save; S5 for the Undead and the Possessed.
  shield-of-faith:
    name: Shield of Faith
    spell_list: prayers-of-sigmar
    roll: 4
    difficulty: 6
    text: Spells cannot touch the caster. It fades on a 1-2 in each recovery phase.
  healing-hand:
    name: Healing Hand
    spell_list: prayers-of-sigmar
    roll: 5
    difficulty: 5
    text: One model within 2" regains all wounds, and fallen friends within 2" get up.
  armour-of-righteousness:
    name: Armour of Righteousness
    spell_list: prayers-of-sigmar
    roll: 6
    difficulty: 9
    text: For one round the caster saves on 2+ and causes fear.
  lifestealer:
    name: Lifestealer
    spell_list: necromancy
    roll: 1
    difficulty: 10
    text: A model within 6" loses a wound with no save, and the caster gains one. Useless on the Undead and the Possessed.
  re-animation:
    name: Re-Animation
    spell_list: necromancy
    roll: 2
    difficulty: 5
    text: A Zombie that has just gone out of action comes back within 6".
  death-vision:
    name: Death Vision
    spell_list: necromancy
    roll: 3
    difficulty: 6
    text: The caster causes fear for the rest of the battle.
  spell-of-doom:
    name: Spell of Doom
    spell_list: necromancy
    roll: 4
    difficulty: 9
    text: An enemy within 12" passes a Strength test or takes an injury roll.
  call-of-vanhel:
    name: Call of Vanhel
    spell_list: necromancy
    roll: 5
    difficulty: 6
    text: A Zombie or Dire Wolf within 6" takes a second move.
  spell-of-awakening:
    name: Spell of Awakening
    spell_list: necromancy
    roll: 6
    difficulty: null
    text: An enemy hero who dies after the battle rises to serve as a Zombie.
  vision-of-torment:
    name: Vision of Torment
    spell_list: chaos-rituals
    roll: 1
    difficulty: 10
    text: Stuns the closest enemy within 6".
  eye-of-god:
    name: Eye of God
    spell_list: chaos-rituals
    roll: 2
    difficulty: 7
    text: 'Once a battle, roll a D6 for a model within 6": 1, out of action; 2-5, +1 to a characteristic; 6, +1 to them
      all.'
  dark-blood:
    name: Dark Blood
    spell_list: chaos-rituals
    roll: 3
    difficulty: 8
    text: D3 S5 hits at 8". The caster then takes an injury roll, but is stunned at worst.
  lure-of-chaos:
    name: Lure of Chaos
    spell_list: chaos-rituals
    roll: 4
    difficulty: 9
    text: Beat the closest enemy within 12" on D6 + Leadership to take control of him.
  wings-of-darkness:
    name: Wings of Darkness
    spell_list: chaos-rituals
    roll: 5
    difficulty: 7
    text: The caster flies up to 12", into a charge if he likes.
  word-of-pain:
    name: Word of Pain
    spell_list: chaos-rituals
    roll: 6
    difficulty: 7
    text: Everyone else within 3" takes an S3 hit with no save.
  fires-of-uzhul:
    name: Fires of U'Zhul
    spell_list: lesser-magic
    roll: 1
    difficulty: 7
    text: An S4 hit at 18".
  flight-of-zimmeran:
    name: Flight of Zimmeran
    spell_list: lesser-magic
    roll: 2
    difficulty: 7
    text: The caster flies up to 12", into a charge if he likes.
  dread-of-aramar:
    name: Dread of Aramar
    spell_list: lesser-magic
    roll: 3
    difficulty: 7
    text: A model within 12" passes a Leadership test or runs 2D6" away.
  silver-arrows-of-arha:
    name: Silver Arrows of Arha
    spell_list: lesser-magic
    roll: 4
    difficulty: 7
    text: D6+2 S3 shots at 24", rolled on BS. Cannot be cast in melee.
  luck-of-shemtek:
    name: Luck of Shemtek
    spell_list: lesser-magic
    roll: 5
    difficulty: 6
    text: For one round the caster may re-roll his failures.
  sword-of-rezhebel:
    name: Sword of Rezhebel
    spell_list: lesser-magic
    roll: 6
    difficulty: 8
    text: +1 A, +2 S and +2 WS, for as long as he passes a Leadership test each turn.
  warpfire:
    name: Warpfire
    spell_list: horned-rat
    roll: 1
    difficulty: 8
    text: D3 S4 hits at 8", and an S3 hit on anyone within 2" of the target.
  children-of-the-horned-rat:
    name: Children of the Horned Rat
    spell_list: horned-rat
    roll: 2
    difficulty: null
    text: Before the battle, D3 Giant Rats join for that game, over and above the warband's limit.
  gnawdoom:
    name: Gnawdoom
    spell_list: horned-rat
    roll: 3
    difficulty: 7
    text: 2D6 S1 hits at 8".
  black-fury:
    name: Black Fury
    spell_list: horned-rat
    roll: 4
    difficulty: 8
    text: The caster charges up to 12", with +2 A and +1 S for the turn.
  eye-of-the-warp:
    name: Eye of the Warp
    spell_list: horned-rat
    roll: 5
    difficulty: 8
    text: Each model touching the caster passes a Leadership test, or takes an S3 hit and runs.
  sorcerers-curse:
    name: Sorcerer's Curse
    spell_list: horned-rat
    roll: 6
    difficulty: 6
    text: For one round an enemy within 12" must roll his hits and saves again.
  ledz-go:
    name: Led'z Go
    spell_list: waaagh-magic
    roll: 1
    difficulty: 9
    text: Until the caster falls, Orcs and Goblins within 4" strike first.
  oi-gerroff:
    name: Oi! Gerroff!
    spell_list: waaagh-magic
    roll: 2
    difficulty: 7
    text: Shoves an enemy within 8" back D6", with an S3 hit if he strikes something.
  zzap:
    name: Zzap!
    spell_list: waaagh-magic
    roll: 3
    difficulty: 9
    text: The closest enemy within 12" takes D3 S4 hits with no save.
  fooled-ya:
    name: Fooled Ya!
    spell_list: waaagh-magic
    roll: 4
    difficulty: 6
    text: Nobody can charge the caster next turn, and he may slip 4" out of a melee.
  clubba:
    name: Clubba
    spell_list: waaagh-magic
    roll: 5
    difficulty: 7
    text: A club that gives +2 S and +1 A until the caster is wounded.
  fire-of-gork:
    name: Fire of Gork
    spell_list: waaagh-magic
    roll: 6
    difficulty: 8
    text: Two bolts at 12", each causing D3 S3 hits.
