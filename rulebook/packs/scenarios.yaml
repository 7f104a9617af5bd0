# The nine core scenarios, and the tables that pick one. docs/battles.md describes the fields.

scenarios:
  defend-the-find:
    name: Defend the Find
    summary: One side has found wyrdstone in a building, and the other has come to take it.
    set_up: >-
      One building stands at the centre of the table. The defender deploys first, inside it or within 6" of it. The
      attacker deploys within 6" of any edges and moves first.
    ending: >-
      A side that routs loses. The attacker also wins by having more standing models than the defender within 6" of
      the building when one of the defender's turns ends.
    reward: Each side gains a shard for each of its heroes inside the building at the end, 3 at most.
    roles: fewest-defend
    objective: true
    tallies:
      - key: heroes-inside
        name: Heroes inside the building
        most: 6
        among: standing-heroes
        pays: {shards: 1, up_to: 3}

  skirmish:
    name: Skirmish
    summary: The warbands meet in the ruins, and fight until one has had enough.
    set_up: Roll off. The sides deploy within 8" of opposite edges, then roll off for the first turn.
    ending: &rout The last side that has not routed wins.

  wyrdstone-hunt:
    name: Wyrdstone Hunt
    summary: Shards lie about in the open, and everyone wants them.
    set_up: >-
      Take turns to place D3+1 counters, more than 10" from the edges and at least 6" apart. Then roll off, deploy
      within 8" of opposite edges, and roll off for the first turn. A warrior takes a counter by touching it, cannot
      hand it on, and drops it if put out of action.
    ending: *rout
    reward: Each counter held at the end is a shard, and +1 experience for the hero or henchman who holds it.
    tallies:
      - key: counters-held
        name: Counters held at the end
        most: 4
        most_in_all: 4
        pays: {shards: 1}
        for_ruling: Each counter is worth +1 experience to the hero or henchman who held it.

  breakthrough:
    name: Breakthrough
    summary: The attacker must get past a line of defenders to the far side of the table.
    set_up: >-
      A roll-off decides which edge the attack comes from. The attacker has 8" from that edge to set up in, and is first
      both to deploy and to move. The defender may then stand anywhere at least 14" from every attacker.
    ending: >-
      A side that routs loses. The attacker also wins by getting two warriors to the last 2" of the table on the
      defender's side, and on their feet.
    reward: Each warrior who breaks through gains +1 experience. A henchman earns it for his group.
    roles: chosen
    objective: true
    tallies:
      - key: broke-through
        name: Warriors who broke through
        most: 30
        among: standing-models
        attackers_only: true
        for_ruling: Each of them gains +1 experience, and a henchman earns it for his group.

  street-fight:
    name: Street Fight
    summary: The warbands face each other down one street, and neither will step aside.
    set_up: >-
      Build a single street with no side exits. Roll off, deploy within 6" of opposite ends, and roll off for the first
      turn. Nobody may leave by their own end.
    ending: A side that routs loses. A side also wins by taking all its remaining warriors out by the far end.
    reward: The first hero of the game to leave by the far end gains +1 experience.
    objective: true
    tallies:
      - key: first-hero-out
        name: Had the first hero out of the street
        most: 1
        most_in_all: 1
        among: standing-heroes
        for_ruling: That hero gains +1 experience.

  chance-encounter:
    name: Chance Encounter
    summary: Warbands on their way home with the day's finds blunder into each other.
    set_up: >-
      Each side rolls a D3 for the shards that it carries. Roll off: one side deploys in a quarter of the table, the
      other in the quarter diagonally opposite, at least 14" from any enemy. The highest D6 plus leader's Initiative
      moves first.
    ending: *rout
    reward: >-
      A side keeps its shards, less one for each of its heroes out of action. It takes one for each enemy hero that it
      put out of action, up to the number which that enemy carried.
    tallies:
      - key: shards-carried
        name: Shards carried at the start
        least: 1
        most: 3
        pays: {shards: 1, carried: true}

  hidden-treasure:
    name: Hidden Treasure
    summary: A chest is hidden in one of the buildings, and nobody knows which.
    set_up: >-
      Roll off, deploy within 8" of opposite edges, and roll off for the first turn. Each building between the deployment
      zones is searched once, by the first warrior to go in (animals cannot), and a 12 on 2D6 finds the chest. Failing
      that, it is in the last building. One warrior carries it at half speed.
    ending: A side that routs loses. A side also wins by carrying the chest off its own edge.
    reward: The winner opens the chest. A hero who finds it gains +2 experience.
    objective: true
    winner_ruling: >-
      The winner opens the chest, which holds 3D6 gc. Roll a D6 for each of these as well: D3 shards on 5+, light armour
      on 4+, a sword on 3+, and D3 gems worth 10 gc each on 5+.
    winner_gold: 3D6
    tallies:
      - key: hero-found-chest
        name: Had a hero find the chest
        most: 1
        most_in_all: 1
        among: heroes
        for_ruling: That hero gains +2 experience.

  occupy:
    name: Occupy
    summary: The sides race to seize a handful of buildings, and to keep them.
    set_up: >-
      Mark D3+2 buildings, working outwards from the centre. Roll off, deploy within 8" of opposite edges, and roll off
      for the first turn. A side holds a building if it has a standing model inside and no enemy does.
    ending: >-
      Nobody tests for rout. After 8 turns the side that holds most buildings wins, and a tie is a draw. A side that
      routs by choice gives up all its buildings.
    objective: true
    rout_tests: false
    tallies:
      - key: buildings-held
        name: Buildings held at the end
        most: 5
        most_in_all: 5
        among: standing-models
        decides: true

  surprise-attack:
    name: Surprise Attack
    summary: The defenders are caught while spread out to search, and must hold on until the rest arrive.
    set_up: >-
      The defender rolls a D6 for each hero and henchman group: only a 4+ is present at the start, or any one if none
      is. They set up 8" or more from one another and from the edges. The attacker deploys within 8" of a random edge and
      moves first. From the defender's second turn each absentee arrives on 4+, all by one random edge, and may charge.
    ending: *rout
    roles: chosen

tables:
  core:
    name: Core scenarios
    dice: 2D6
    results: # null is a free choice for the roller
      2: null
      3: street-fight
      4: hidden-treasure
      5: wyrdstone-hunt
      6: occupy
      7: skirmish
      8: breakthrough
      9: surprise-attack
      10: chance-encounter
      11: defend-the-find
      12: null

  # House tables, made for this project from the same nine scenarios.
  lowest-chooses:
    name: "House table: the lowest rating always chooses"
    choices:
      - breakthrough
      - chance-encounter
      - defend-the-find
      - hidden-treasure
      - occupy
      - skirmish
      - street-fight
      - surprise-attack
      - wyrdstone-hunt

  equal-terms:
    name: "House table: only scenarios with no attacker or defender"
    dice: D6
    results:
      1: street-fight
      2: hidden-treasure
      3: wyrdstone-hunt
      4: occupy
      5: skirmish
      6: chance-encounter
