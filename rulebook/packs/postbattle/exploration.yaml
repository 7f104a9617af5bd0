# POST-7. An aid's key is that of a special rule, a trait, an item or a boon.
aids:
  blessed-sight: {name: Blessed Sight, gives: second-die}
  eye-of-numas: {name: The All-seeing Eye of Numas, gives: another-die}
  straggler: {name: The straggler's directions, gives: extra-die}
  wyrdstone-hunter: {name: Wyrdstone Hunter, gives: re-roll}
  catacomb-entrance: {name: The way into the catacombs, gives: re-roll}
  vague-map: {name: The vague map, gives: re-roll}
  accurate-map: {name: The accurate map, gives: re-roll, times: 3}
  master-map: {name: The master map, gives: re-roll}
  seeker: {name: Seeker, gives: nudge, even_if_out_of_action: true}
  resource-hunter: {name: Resource Hunter, gives: nudge, even_if_out_of_action: true}

boons:
  straggler:
    name: A straggler's directions
    text: The next exploration rolls one more die, then drops one.
  vague-map:
    name: A vague map
    text: One die of the next exploration may be rolled again.
  accurate-map:
    name: An accurate map
    text: Up to three dice of the next exploration may be rolled again.
  fake-map:
    name: A fake map
    text: The next opponent picks the scenario.
  catacomb-map:
    name: A map of the catacombs
    text: This warband picks the scenario of its next battle.
  returned-favour:
    name: A favour owed
    text: >-
      Until the next battle, one hired sword who would serve this warband can be recruited with no fee. Keeping him
      after that battle costs his usual upkeep.
  freed-prisoner:
    name: A freed prisoner
    text: >-
      Until the next battle, one recruit can join a group of human henchmen, with its profile and experience, for the
      price of his equipment alone.
  catacomb-entrance:
    name: A way into the catacombs
    text: One die of every exploration may be rolled again.
    lasting: true
  catacombs:
    name: Tunnels
    text: >-
      In the next battle up to three warriors (no Rat Ogres or Possessed) may arrive as your first turn ends, at
      ground level and over 8" from any enemy.
  grave-robbers:
    name: Grave robbers
    text: In the next battle against Sisters of Sigmar or Witch Hunters, every enemy hates this warband.
    against: &sigmarites [sisters-of-sigmar, witch-hunters]

test_re_rolled_by: {blessed-sight: Blessed Sight}
leadership_passed_by: [crazed, fanatical]

maps: &map
  do: roll
  question: How good is the Mordheim map?
  rows:
    1: {text: The map is a fake., effects: [{do: boon, boon: fake-map}]}
    2: {text: The map is vague., effects: [{do: boon, boon: vague-map}]}
    4: {text: The map shows the catacombs., effects: [{do: boon, boon: catacomb-map}]}
    5: {text: The map is accurate., effects: [{do: boon, boon: accurate-map}]}
    6: {text: "It is a master map, good for a re-roll whenever its carrier explores.", effects: [{do: find, item: master-map}]}

artefacts: [boots-and-rope-of-pieter, misericordia, attlas-plate-mail, bow-of-seeking, executioners-hood, eye-of-numas]
handed_out: [master-map, jewels, freetraders-symbol, wardog]

locations:
  11:
    name: Well
    effects:
      - do: hero
        question: Who climbs down? A passed Toughness test brings up a shard; a failed one costs that hero a game.
        effects:
          - {do: test, characteristic: T, passed: [{do: shards, amount: 1}], failed: [{do: miss, games: 1}]}
  22:
    name: Shop
    effects:
      - do: roll
        question: How much gold is left in it? A 1 also turns up a lucky charm.
        rows:
          1: {effects: [{do: gold, amount: as-rolled}, {do: find, item: lucky-charm}]}
          2: {effects: [{do: gold, amount: as-rolled}]}
  33:
    name: Corpse
    effects:
      - do: roll
        question: What is on the body?
        rows:
          1: {effects: [{do: gold, amount: D6}]}
          3: {effects: [{do: find, item: dagger}]}
          4: {effects: [{do: find, item: axe}]}
          5: {effects: [{do: find, item: sword}]}
          6: {effects: [{do: find, item: light-armour}]}
  44:
    name: Straggler
    effects:
      - do: by-list
        cases:
          - {lists: [skaven], effects: [{do: gold, amount: 2D6}]}
          - {lists: [possessed], effects: [{do: leader, effects: [{do: experience, amount: 1}]}]}
          - lists: [undead]
            effects: [{do: enlist, unit: zombie}]
        otherwise: [{do: boon, boon: straggler}]
  55:
    name: Overturned Cart
    effects:
      - do: roll
        question: What was it carrying?
        rows:
          1: {effects: [*map]}
          3: {effects: [{do: gold, amount: 2D6}]}
          5:
            effects:
              - {do: find, item: sword, name: Jewelled sword, worth: 10}
              - {do: find, item: dagger, name: Jewelled dagger, worth: 2}
  66:
    name: Ruined Hovels
    effects: [{do: gold, amount: D6}]

  111:
    name: Tavern
    effects:
      - do: by-list
        cases: [{lists: [undead, witch-hunters, sisters-of-sigmar], effects: [{do: gold, amount: 4D6}]}]
        otherwise:
          - do: leader
            effects:
              - {do: test, characteristic: Ld, passed: [{do: gold, amount: 4D6}], failed: [{do: gold, amount: D6}]}
            otherwise: [{do: gold, amount: D6}]
  222:
    name: Smithy
    effects:
      - do: roll
        question: What is left by the forge?
        rows:
          1: {effects: [{do: find, item: sword}]}
          2: {effects: [{do: find, item: double-handed-weapon}]}
          3: {effects: [{do: find, item: flail}]}
          4: {effects: [{do: find, item: halberd, amount: D3}]}
          5: {effects: [{do: find, item: lance}]}
          6: {effects: [{do: gold, amount: 2D6}]}
  333:
    name: Prisoners
    effects:
      - do: by-list
        cases:
          - {lists: [possessed], effects: [{do: share-experience, amount: D3}]}
          - lists: [undead]
            effects: [{do: enlist, unit: zombie, amount: D3}]
          - {lists: [skaven], effects: [{do: gold, amount: 3D6}]}
          # These two have no human henchmen for a prisoner to join.
          - {lists: [orcs, dwarfs], effects: [{do: gold, amount: 2D6}]}
        otherwise: [{do: gold, amount: 2D6}, {do: boon, boon: freed-prisoner}]
  444:
    name: Fletcher
    effects:
      - do: roll
        question: What is on the racks?
        rows:
          1: {effects: [{do: find, item: short-bow, amount: D3}]}
          3: {effects: [{do: find, item: bow, amount: D3}]}
          4: {effects: [{do: find, item: long-bow, amount: D3}]}
          5: {effects: [{do: find, item: hunting-arrows}]}
          6: {effects: [{do: find, item: crossbow, amount: D3}]}
  555:
    name: Market Hall
    effects: [{do: gold, amount: 2D6}]
  666:
    name: Returning a Favour
    effects: [{do: boon, boon: returned-favour}]

  1111:
    name: Gunsmith
    effects:
      - do: roll
        question: What is in the workshop?
        rows:
          1: {effects: [{do: find, item: blunderbuss}]}
          2: {effects: [{do: find, item: pistol, amount: 2}]}
          3: {effects: [{do: find, item: duelling-pistol, amount: 2}]}
          4: {effects: [{do: find, item: handgun, amount: D3}]}
          5: {effects: [{do: find, item: superior-blackpowder, amount: D3}]}
          6: {effects: [{do: find, item: hunting-rifle}]}
  2222:
    name: Shrine
    effects:
      - {do: gold, amount: 3D6}
      - do: by-list
        cases:
          - lists: *sigmarites
            effects: [{do: bless, text: It wounds the Undead and the Possessed on 2+.}]
  3333:
    name: Townhouse
    effects: [{do: gold, amount: 3D6}]
  4444:
    name: Armourer
    effects:
      - do: roll
        question: What is in the store?
        rows:
          1: {effects: [{do: find, item: shield, or_item: buckler, amount: D3}]}
          3: {effects: [{do: find, item: helmet, amount: D3}]}
          4: {effects: [{do: find, item: light-armour, amount: D3}]}
          5: {effects: [{do: find, item: heavy-armour, amount: D3}]}
          6: {effects: [{do: find, item: ithilmar-armour}]}
  5555:
    name: Graveyard
    effects:
      - do: by-list
        cases: [{lists: *sigmarites, effects: [{do: share-experience, amount: D6}]}]
        otherwise:
          - do: choice
            question: Rob the graves?
            offers:
              rob:
                label: Rob them for D6x10 gc
                detail: The next Sisters of Sigmar or Witch Hunters that you fight will hate you.
                effects: [{do: gold, amount: D6x10}, {do: boon, boon: grave-robbers}]
              leave: {label: Leave them in peace}
  6666:
    name: Catacombs
    effects: [{do: boon, boon: catacombs}]

  11111:
    name: Moneylender's House
    effects: [{do: gold, amount: D6x10}]
  22222:
    name: Alchemist's Laboratory
    effects:
      - {do: gold, amount: 3D6}
      - do: hero
        question: Who studies the alchemist's notes, and may learn Academic skills from now on?
        lacking: academic
        effects: [{do: open-skills, skill_list: academic}]
  33333:
    name: Jewelsmith
    effects:
      - do: roll
        question: What is in the strongbox?
        rows:
          1: {effects: [{do: find, item: jewels, name: Quartz stones, worth: D6x5}]}
          3: {effects: [{do: find, item: jewels, name: Amethyst, worth: 20}]}
          5: {effects: [{do: find, item: jewels, name: Necklace, worth: 50}]}
          6: {effects: [{do: find, item: jewels, name: Ruby, worth: D6x15}]}
  44444:
    name: Merchant's House
    effects:
      - do: roll
        dice: 2D6x5
        question: How much gold is there? A double finds a Freetraders' symbol instead.
        rows: {10: {effects: [{do: gold, amount: as-rolled}]}}
        on_double: {effects: [{do: find, item: freetraders-symbol}]}
  55555:
    name: Shattered Building
    effects:
      - {do: shards, amount: D3}
      - {do: leader, effects: [{do: test, characteristic: Ld, passed: [{do: find, item: wardog}]}]}
  66666:
    name: Entrance to the Catacombs
    effects: [{do: boon, boon: catacomb-entrance}]

  111111:
    name: The Pit
    effects:
      - do: choice
        question: Send a hero into it?
        offers:
          send:
            label: Send a hero
            detail: On a 1 the hero dies. Any other roll brings back D6+1 shards.
            effects:
              - do: hero
                question: Who goes?
                effects:
                  - do: roll
                    question: Does $warrior come back? Anything but a 1 will do.
                    rows:
                      1: {effects: [{do: leave, status: dead}]}
                      2: {effects: [{do: shards, amount: D6+1}]}
          leave: {label: Keep well away}
  222222:
    name: Hidden Treasure
    effects:
      - {do: gold, amount: 5D6x5}
      - {do: chance, needs: 4, of: wyrdstone, effects: [{do: shards, amount: D3}]}
      - {do: chance, needs: 5, of: a holy relic, effects: [{do: find, item: holy-relic}]}
      - {do: chance, needs: 5, of: heavy armour, effects: [{do: find, item: heavy-armour}]}
      - {do: chance, needs: 4, of: gems, effects: [{do: gold, amount: D3x10, form: gems}]}
      - {do: chance, needs: 5, of: an Elven cloak, effects: [{do: find, item: elven-cloak}]}
      - {do: chance, needs: 5, of: a holy tome, effects: [{do: find, item: holy-tome}]}
      - do: chance
        needs: 5
        of: a magical artefact
        effects: &artefact [{do: artefact, otherwise: [{do: gold, amount: D6x10}]}]
  333333:
    name: Dwarf Smithy
    effects:
      - do: roll
        question: What did the smith leave?
        rows:
          1: {effects: [{do: find, item: double-handed-weapon, name: Double-handed axe, amount: D3}]}
          2: {effects: [{do: find, item: heavy-armour, amount: D3}]}
          3: {effects: [{do: find, item: axe, material: gromril}]}
          4: {effects: [{do: find, item: hammer, material: gromril}]}
          5: {effects: [{do: find, item: double-handed-weapon, material: gromril, name: Gromril double-handed axe}]}
          6: {effects: [{do: find, item: gromril-armour}]}
  444444:
    name: Slaughtered Warband
    effects:
      - {do: gold, amount: 3D6x5}
      - {do: find, item: dagger, amount: D6}
      - {do: chance, needs: 4, of: light armour, effects: [{do: find, item: light-armour, amount: D3}]}
      - {do: chance, needs: 5, of: heavy armour, effects: [{do: find, item: heavy-armour}]}
      - {do: chance, needs: 4, of: a map, effects: [*map]}
      - {do: chance, needs: 5, of: halberds, effects: [{do: find, item: halberd, amount: D3}]}
      - {do: chance, needs: 3, of: swords, effects: [{do: find, item: sword, amount: D3}]}
      - {do: chance, needs: 2, of: shields, effects: [{do: find, item: shield, amount: D3}]}
      - {do: chance, needs: 4, of: bows, effects: [{do: find, item: bow, amount: D3}]}
      - {do: chance, needs: 2, of: helmets, effects: [{do: find, item: helmet, amount: D3}]}
  555555:
    name: Fighting Arena
    effects:
      - do: choice
        question: There is a training manual here. Sell it or study it?
        offers:
          sell: {label: Sell it for 100 gc, effects: [{do: gold, amount: 100}]}
          study:
            label: Give it to a hero
            detail: That hero may learn Combat skills, and advance Weapon Skill 1 beyond the racial maximum.
            effects:
              - do: hero
                question: Who studies the manual?
                lacking: fighting-manual
                effects:
                  - {do: open-skills, skill_list: combat}
                  - do: trait
                    kind: other
                    key: fighting-manual
                    name: Fighting manual
                    text: Weapon Skill may advance 1 beyond the racial maximum.
  666666:
    name: Noble's Villa
    effects:
      - do: roll
        question: What did the looters miss?
        rows:
          1: {effects: [{do: gold, amount: D6x10}]}
          3: {effects: [{do: find, item: crimson-shade, amount: D6}]}
          5: {effects: *artefact}
