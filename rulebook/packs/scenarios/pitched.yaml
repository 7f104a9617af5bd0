# The random scenario generator as a scenario. Its own tables are in ../generator.yaml.

scenarios:
  pitched-battle:
    name: Pitched battle
    family: generator
    rule: GEN-1
    summary: Two armies meet on ground that neither chose, each with two missions of its own.
    set_up: >-
      Agree a size in points. The dice then lay out the terrain, the zones and the objective markers, and deal the
      missions. The winner of a roll-off picks a zone and deploys first.
    sections:
      - title: Deploying
        rule: GEN-8
        text: >-
          Take turns to place a unit. All of a side's war machines go down at once, and so do its characters, after
          everything else. Scouts follow, in random order. The side that finished first, scouts aside, adds 1 in the
          roll-off whose winner chooses who begins.
      - title: Scoring units
        rule: GEN-6
        text: >-
          A unit scores if it has Unit Strength 10 or more and is not fleeing. Swarms and Empire detachments never do.
          You hold a marker if you have a scoring unit within 4" of its centre and the enemy has none. A unit is
          eliminated if it is destroyed, has fled, or is fleeing at the end.
      - title: With warbands
        rule: GEN-6
        text: >-
          Unless you agree otherwise, each hero, hired sword and henchman group is a unit, is worth its cost with its
          equipment, and scores while it has a model standing. The leader is the general.
    ending: After six turns, count victory points. A large enough lead is a minor victory, a solid one or a massacre.
    most_sides: 2
    deployment: generated
    first_turn: special
    needs_set_up: true
    turns: 6
    objective: true
    scored: true
    rout_tests: none
    logic: pitched
    tallies:
      - {key: first-mission, name: First mission met, most: 1}
      - {key: second-mission, name: Second mission met, most: 1}
      - {key: eliminated, name: Points of the enemy units eliminated, most: 99999}
      - {key: weakened, name: "Enemy units at half strength: halve each one's points, round up, and add them", most: 99999}
      - {key: general, name: Enemy general eliminated, most: 1}
      - {key: quarters, name: Quarters held, most: 4, most_in_all: 4}
      - {key: standards, name: Standards captured, most: 30}

tables:
  pitched:
    name: "House table: always a Pitched battle"
    choices: [pitched-battle]
