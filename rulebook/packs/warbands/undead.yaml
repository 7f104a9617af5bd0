# Profiles read M, WS, BS, S, T, W, I, A, Ld.
undead:
  name: Undead
  icon: bat
  text: A Vampire, the strongest leader in the game, with servants who spread fear. Keep him alive.
  max_models: 15
  rules: [bound-to-the-vampire]
  barred_items: [halfling-cookbook, garlic, blessed-water, tears-of-shallaya]
  units:
    vampire:
      name: Vampire
      kind: hero
      leader: true
      cost: 110
      limit: 1
      experience: 20
      profile: [6, 4, 4, 4, 4, 2, 5, 2, 8]
      race: vampire
      equipment: undead
      skill_lists: [combat, academic, strength, speed]
      rules: [fear, immune-to-psychology, immune-to-poison, no-pain]
    necromancer:
      name: Necromancer
      kind: hero
      cost: 35
      limit: 1
      experience: 8
      profile: [4, 3, 3, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: undead
      skill_lists: [academic, speed]
      spell_list: necromancy
    dreg:
      name: Dreg
      kind: hero
      cost: 20
      limit: 3
      profile: [4, 2, 2, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: undead
      skill_lists: [combat, strength]
    zombie:
      name: Zombie
      kind: henchman
      cost: 15
      gains_experience: false
      profile: [4, 2, 0, 3, 3, 1, 1, 1, 5]
      rules: [fear, immune-to-psychology, immune-to-poison, no-pain, cannot-run]
    ghoul:
      name: Ghoul
      kind: henchman
      cost: 40
      profile: [4, 2, 2, 3, 4, 1, 3, 2, 5]
      race: ghoul
      rules: [fear]
    dire-wolf:
      name: Dire Wolf
      plural: Dire Wolves
      kind: henchman
      cost: 50
      limit: 5
      gains_experience: false
      profile: [9, 3, 0, 4, 3, 1, 2, 1, 4]
      animal: true
      rules: [fear, immune-to-psychology, immune-to-poison, no-pain, cannot-run, slavering-charge, animal]
  equipment:
    undead:
      name: Undead
      prices:
        dagger: 2
        mace: 3
        hammer: 3
        axe: 5
        sword: 10
        spear: 10
        halberd: 10
        double-handed-weapon: 15
        short-bow: 5
        bow: 10
        light-armour: 20
        heavy-armour: 50
        shield: 5
        helmet: 10
  given_names: [Marrow, Gristle, Sallow, Rattle, Mould, Wither, Scrag, Tallow]
  ready_made:
    - {unit: vampire, name: Count Morvath, items: [sword, mace]}
    - {unit: necromancer, name: Ezekiel Grau, items: [mace]}
    - {unit: dreg, name: Snivel, items: [mace]}
    - {unit: dreg, name: Limping Udo, items: [mace]}
    - {unit: dreg, name: Moth, items: [mace]}
    - {unit: ghoul, name: The Gnawers, models: 3}
    - {unit: zombie, name: The Late Parishioners, models: 3}
    - {unit: dire-wolf, name: The Howlers, models: 2}
