# Profiles read M, WS, BS, S, T, W, I, A, Ld.
reikland:
  name: Reikland Mercenaries
  icon: griffin
  text: Drilled soldiers with the best shots in the city and a captain whose voice carries. A good first warband.
  max_models: 15
  rules: [reikland-discipline]
  units:
    mercenary-captain: &mercenary-captain
      name: Mercenary Captain
      kind: hero
      leader: true
      leader_rule: reikland-leader
      cost: 60
      limit: 1
      experience: 20
      profile: [4, 4, 4, 3, 3, 1, 4, 1, 8]
      race: human
      equipment: mercenary
      skill_lists: [combat, shooting, academic, strength, speed]
    champion: &champion
      name: Champion
      kind: hero
      cost: 35
      limit: 2
      experience: 8
      profile: [4, 4, 3, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: mercenary
      skill_lists: [combat, shooting, strength]
    youngblood: &youngblood
      name: Youngblood
      kind: hero
      cost: 15
      limit: 2
      profile: [4, 2, 2, 3, 3, 1, 3, 1, 6]
      race: human
      equipment: mercenary
      skill_lists: [combat, shooting, speed]
    warrior: &warrior
      name: Warrior
      kind: henchman
      cost: 25
      profile: [4, 3, 3, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: mercenary
    marksman: &marksman
      name: Marksman
      plural: Marksmen
      kind: henchman
      cost: 25
      limit: 7
      profile: [4, 3, 4, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: marksman
    swordsman: &swordsman
      name: Swordsman
      plural: Swordsmen
      kind: henchman
      cost: 35
      limit: 5
      profile: [4, 4, 3, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: mercenary
      rules: [expert-swordsmen]
  equipment: &equipment
    mercenary:
      name: Mercenary
      prices:
        dagger: 2
        mace: 3
        hammer: 3
        axe: 5
        sword: 10
        spear: 10
        halberd: 10
        morning-star: 15
        double-handed-weapon: 15
        bow: 10
        crossbow: 25
        pistol: 15
        duelling-pistol: 25
        light-armour: 20
        heavy-armour: 50
        shield: 5
        buckler: 5
        helmet: 10
    marksman:
      name: Marksman
      prices:
        dagger: 2
        mace: 3
        hammer: 3
        axe: 5
        sword: 10
        bow: 10
        long-bow: 15
        crossbow: 25
        pistol: 15
        blunderbuss: 30
        handgun: 35
        hunting-rifle: 200
        light-armour: 20
        shield: 5
        helmet: 10
  given_names: [Dieter, Anneke, Rupert, Liesl, Kaspar, Berta, Emmerich, Wilma]
  ready_made:
    - {unit: mercenary-captain, name: Captain Aldric, items: [sword, pistol, helmet]}
    - {unit: champion, name: Gerhardt, items: [sword, hammer]}
    - {unit: champion, name: Ottilie, items: [sword, hammer, crossbow]}
    - {unit: youngblood, name: Jost, items: [spear]}
    - {unit: youngblood, name: Lenz, items: [axe]}
    - {unit: marksman, name: The Long Watch, models: 3, items: [long-bow]}
    - {unit: warrior, name: The Gate Guard, models: 4, items: [hammer]}

middenheim:
  name: Middenheim Mercenaries
  icon: wolf
  text: Northerners whose captain and champions hit harder than any other men. Get close and stay there.
  max_models: 15
  rules: [middenheim-brawn]
  units:
    mercenary-captain: {<<: *mercenary-captain, leader_rule: leader, profile: [4, 4, 4, 4, 3, 1, 4, 1, 8]}
    champion: {<<: *champion, profile: [4, 4, 3, 4, 3, 1, 3, 1, 7], skill_lists: [combat, strength, speed]}
    youngblood: {<<: *youngblood, skill_lists: [combat, strength, speed]}
    warrior: *warrior
    marksman: {<<: *marksman, profile: [4, 3, 3, 3, 3, 1, 3, 1, 7]}
    swordsman: *swordsman
  equipment: *equipment
  given_names: [Ulf, Gerda, Hagen, Ragna, Volker, Thora, Eckart, Helga]
  ready_made:
    - {unit: mercenary-captain, name: Captain Wulfram, items: [sword, hammer, helmet]}
    - {unit: champion, name: Bertholt, items: [hammer, axe]}
    - {unit: champion, name: Sigrun, items: [double-handed-weapon]}
    - {unit: youngblood, name: Egil, items: [hammer]}
    - {unit: youngblood, name: Runa, items: [hammer]}
    - {unit: swordsman, name: The Grey Pelts, models: 2, items: [sword]}
    - {unit: warrior, name: The Hill Men, models: 4, items: [hammer]}
    - {unit: marksman, name: The Trappers, models: 2, items: [bow]}

marienburg:
  name: Marienburg Mercenaries
  icon: coins
  text: Merchants' men with 100 gc more to spend and friends in every market. The best equipped from the first day.
  starting_gold: 600
  max_models: 15
  rarity_bonus: 1
  rules: [marienburg-wealth]
  units:
    mercenary-captain: {<<: *mercenary-captain, leader_rule: leader}
    champion: {<<: *champion, skill_lists: [combat, shooting, speed]}
    youngblood: *youngblood
    warrior: *warrior
    marksman: {<<: *marksman, profile: [4, 3, 3, 3, 3, 1, 3, 1, 7]}
    swordsman: *swordsman
  equipment: *equipment
  given_names: [Wouter, Lieke, Bram, Marit, Thijs, Griet, Koen, Sanne]
  ready_made:
    - {unit: mercenary-captain, name: Captain Maarten, items: [sword, duelling-pistol, duelling-pistol, helmet]}
    - {unit: champion, name: Saskia, items: [sword, crossbow]}
    - {unit: champion, name: Joris, items: [sword, pistol]}
    - {unit: youngblood, name: Pim, items: [sword]}
    - {unit: youngblood, name: Femke, items: [sword]}
    - {unit: marksman, name: The Harbour Watch, models: 3, items: [crossbow]}
    - {unit: warrior, name: The Dockers, models: 4, items: [hammer]}
