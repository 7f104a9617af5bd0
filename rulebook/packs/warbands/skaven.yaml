# Profiles read M, WS, BS, S, T, W, I, A, Ld.
skaven:
  name: Skaven
  icon: rat
  text: Clan Eshin's ratmen are quick, many and cowardly. Six heroes from the start, and slings for everyone.
  max_models: 20
  rules: [shunned]
  barred_items: [wardog]
  units:
    assassin-adept:
      name: Assassin Adept
      kind: hero
      leader: true
      cost: 60
      limit: 1
      experience: 20
      profile: [6, 4, 4, 4, 3, 1, 5, 1, 7]
      race: skaven
      equipment: heroes
      skill_lists: [combat, shooting, academic, strength, speed, skaven]
      rules: [perfect-killer]
    eshin-sorcerer:
      name: Eshin Sorcerer
      kind: hero
      cost: 45
      limit: 1
      experience: 8
      profile: [5, 3, 3, 3, 3, 1, 4, 1, 6]
      race: skaven
      equipment: heroes
      skill_lists: [academic, speed, skaven]
      spell_list: horned-rat
    black-skaven:
      name: Black Skaven
      plural: Black Skaven
      kind: hero
      cost: 40
      limit: 2
      experience: 8
      profile: [6, 4, 3, 4, 3, 1, 5, 1, 6]
      race: skaven
      equipment: heroes
      skill_lists: [combat, shooting, strength, speed, skaven]
    night-runner:
      name: Night Runner
      kind: hero
      cost: 20
      limit: 2
      profile: [6, 2, 3, 3, 3, 1, 4, 1, 4]
      race: skaven
      equipment: henchmen
      skill_lists: [combat, shooting, skaven]
    verminkin:
      name: Verminkin
      plural: Verminkin
      kind: henchman
      cost: 20
      profile: [5, 3, 3, 3, 3, 1, 4, 1, 5]
      race: skaven
      equipment: henchmen
    giant-rat:
      name: Giant Rat
      kind: henchman
      cost: 15
      gains_experience: false
      profile: [6, 2, 0, 3, 3, 1, 4, 1, 4]
      group_limit: null
      animal: true
      rules: [animal, pack]
    rat-ogre:
      name: Rat Ogre
      kind: henchman
      cost: 210
      limit: 1
      gains_experience: false
      profile: [6, 3, 3, 5, 5, 3, 4, 3, 4]
      large: true
      rules: [large, fear, needs-a-handler]
  equipment:
    heroes:
      name: Skaven heroes
      prices:
        dagger: 2
        sword: 10
        spear: 10
        halberd: 10
        flail: 15
        fighting-claws: 35
        weeping-blades: 50
        sling: 2
        throwing-stars: 15
        blowpipe: 25
        warplock-pistol: 35
        light-armour: 20
        buckler: 5
        helmet: 10
    henchmen:
      name: Skaven henchmen
      prices:
        dagger: 2
        club: 3
        sword: 10
        spear: 10
        sling: 2
        light-armour: 20
        shield: 5
        helmet: 10
  given_names: [Skweel, Nitch, Kritt, Fleabit, Snitch, Vrek, Chitter, Riskit]
  ready_made:
    - {unit: assassin-adept, name: Skritch, items: [weeping-blades, sling]}
    - {unit: eshin-sorcerer, name: Vrisk, items: [sword]}
    - {unit: black-skaven, name: Gnash, items: [sword, sling]}
    - {unit: black-skaven, name: Rikkit, items: [sword, sling]}
    - {unit: night-runner, name: Tik, items: [club, sling]}
    - {unit: night-runner, name: Skab, items: [club, sling]}
    - {unit: verminkin, name: The Gutter Swarm, models: 5, items: [club, sling]}
    - {unit: giant-rat, name: The Litter, models: 3}
