scenarios:
  defend-the-village:
    name: Defend the Village
    family: wheel-of-time
    rule: VIL-3
    summary: Raiders fall on a village, and its people take up arms beside the warband that stands in the way.
    set_up: >-
      The defender builds a village in the middle 2' by 2' of a 4' by 4' table. For each building, and for every two
      walls, hedges or fences, the attacker puts one small piece of cover outside it, at least 6" from other terrain.
      The defender deploys first, in the village, and may post two pickets up to 12" from it. The attacker deploys
      within 8" of any edges, and moves first.
    sections:
      - title: Who defends
        rule: VIL-1
        text: >-
          Whoever holds the territory. Failing that, the more virtuous warband: Shadowspawn never defend, and Aes Sedai
          never attack. Players who cannot agree roll off.
      - title: The villagers
        rule: VIL-3
        text: >-
          D6+6 of them join the defender (M4 WS2 BS2 S3 T3 W1 I3 A1 Ld6), each with a short bow or a spear, and no
          dagger. They leave the village only to flee, and fear the attackers. They test for All Alone in any melee
          where they do not outnumber the foe.
      - title: Routing
        rule: VIL-4
        text: >-
          Villagers do not raise the number of losses at which the defender starts to test, but each who falls is one
          of those losses.
      - title: A village spared
        rule: VIL-5
        text: >-
          If the defender wins with fewer than a quarter of the villagers out of action, each of its survivors gains +1
          experience.
    ending: A side that routs loses.
    reward: >-
      A winning attacker plunders 3D6 gc. A winning defender rolls a D6 for the village's thanks: nothing on a 1, 2D6 gc
      on 2-5, and an heirloom on a 6. Another D6 names it: 1-2, a necklace worth 25 gc; 3-4, D3 gems worth 15 gc apiece;
      5, a Heron-marked sword; 6, a ter'angreal.
    deployment: village
    roles: agreed
    first_turn: attacker
    needs_set_up: true
    logic: village
    rewards:
      - name: The village is plundered
        to: winning-attacker
        effects: [{do: gold, amount: 3D6}]
      - name: The village gives thanks
        to: winning-defender
        effects:
          - do: roll
            question: What can it spare? 1 is nothing, 2-5 is a purse, and 6 is an heirloom.
            rows:
              1: {text: It has nothing else to give.}
              2: {name: The villagers' purse, effects: [{do: gold, amount: 2D6}]}
              6:
                name: An heirloom
                effects:
                  - do: roll
                    question: Which? 1-2 is a necklace, 3-4 is gems, 5 is a Heron-marked sword, and 6 is a ter'angreal.
                    rows:
                      1: {text: Its heirloom is a necklace., effects: [{do: gold, amount: 25, form: jewellery}]}
                      3: {effects: [{do: gold, amount: D3x15, form: gems}]}
                      5: {effects: [{do: find, item: heron-marked-sword}]}
                      6: {effects: [{do: find, item: terangreal}]}

# VIL-3
villagers:
  dice: D6+6
  profile: [4, 2, 2, 3, 3, 1, 3, 1, 6]
