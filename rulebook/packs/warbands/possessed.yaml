# Profiles read M, WS, BS, S, T, W, I, A, Ld.
possessed:
  name: Cult of the Possessed
  icon: daemon
  text: A sorcerer, his mutants and the daemon-ridden. Costly monsters in front, cheap cultists behind, little shooting.
  max_models: 15
  rules: [dark-offerings]
  barred_items: [tears-of-shallaya]
  units:
    magister:
      name: Magister
      kind: hero
      leader: true
      cost: 70
      limit: 1
      experience: 20
      profile: [4, 4, 4, 3, 3, 1, 3, 1, 8]
      race: human
      equipment: possessed
      skill_lists: [combat, academic, speed]
      spell_list: chaos-rituals
    possessed:
      name: Possessed
      plural: Possessed
      kind: hero
      cost: 90
      limit: 2
      experience: 8
      profile: [5, 4, 0, 4, 4, 2, 4, 2, 7]
      race: possessed
      skill_lists: [combat, strength, speed]
      mutations: optional
      rules: [fear]
    mutant:
      name: Mutant
      kind: hero
      cost: 25
      limit: 2
      profile: [4, 3, 3, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: possessed
      skill_lists: [combat, speed]
      mutations: required
    brethren:
      name: Brethren
      plural: Brethren
      kind: henchman
      cost: 25
      profile: [4, 3, 3, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: possessed
    darksoul:
      name: Darksoul
      kind: henchman
      cost: 35
      limit: 5
      profile: [4, 2, 2, 4, 3, 1, 3, 1, 6]
      race: human
      equipment: darksoul
      rules: [crazed]
    beastman:
      name: Beastman
      plural: Beastmen
      kind: henchman
      cost: 45
      limit: 3
      profile: [4, 4, 3, 3, 4, 2, 3, 1, 7]
      race: beastman
      equipment: darksoul
  equipment:
    possessed:
      name: Possessed
      prices:
        dagger: 2
        mace: 3
        hammer: 3
        axe: 5
        sword: 10
        spear: 10
        double-handed-weapon: 15
        short-bow: 10
        bow: 15
        light-armour: 20
        heavy-armour: 50
        shield: 5
        helmet: 10
    darksoul:
      name: Darksoul
      prices:
        dagger: 2
        mace: 3
        hammer: 3
        axe: 5
        sword: 10
        double-handed-weapon: 15
        flail: 15
        light-armour: 20
        heavy-armour: 50
        shield: 5
        helmet: 10
  given_names: [Morwin, Grisel, Harlow, Yorrick, Sabeth, Kroll, Issak, Vorn]
  ready_made:
    - {unit: magister, name: Magister Veit, items: [sword]}
    - {unit: possessed, name: The Lodger}
    - {unit: possessed, name: Old Hunger}
    - {unit: mutant, name: Crooked Anke, items: [mace], mutations: [great-claw]}
    - {unit: mutant, name: Pale Tomas, items: [mace], mutations: [daemon-soul]}
    - {unit: brethren, name: The Hooded, models: 4, items: [mace]}
