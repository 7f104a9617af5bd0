# The random scenario generator. A link to a table holds only its seed, so a change to any figure above `points`
# would change tables that people have saved.

# GEN-1. The footprints (`across`, in inches) and what is impassable are this project's own.
features:
  ancient-wall: {name: Ancient wall, across: 10}
  boulders: {name: Boulders, across: 8}
  crag: {name: Crag, across: 8, impassable: true}
  fields: {name: Field boundaries, across: 12}
  hill: {name: Hill, across: 12}
  inlet: {name: Inlet of the sea, across: 12, impassable: true}
  large-building: {name: Large building, across: 10, impassable: true}
  marsh: {name: Marsh, across: 10}
  peak: {name: Rocky peak, across: 10, impassable: true}
  ruins: {name: Ruins, across: 10}
  scrub: {name: Scrub, across: 10}
  small-building: {name: Small building, across: 6, impassable: true}
  village: {name: Village, across: 12}
  water: {name: River or lake, across: 12, impassable: true}
  wood: {name: Wood, across: 10}

# By 2D6. Of a pair, a further D6 gives the first on 1-3 and the second on 4-6.
countries:
  - name: Lowlands
    rolls: [1, 2]
    features: {2: water, 3: marsh, 4: village, 5: fields, 6: hill, 7: [hill, wood], 8: wood, 9: scrub, 10: ruins,
               11: crag, 12: large-building}
  - name: Highlands
    rolls: [3, 4]
    features: {2: water, 3: peak, 4: boulders, 5: crag, 6: wood, 7: [hill, scrub], 8: hill, 9: ruins, 10: scrub,
               11: ancient-wall, 12: small-building}
  - name: Coastal
    rolls: [5, 6]
    features: {2: inlet, 3: water, 4: marsh, 5: scrub, 6: hill, 7: [hill, ruins], 8: ruins, 9: small-building,
               10: village, 11: ruins, 12: boulders}

# GEN-3. The author's diagrams are lost, so these shapes are this project's own.
deployments:
  - letter: A
    rolls: [1, 2]
    shape: long-edges
    inches: 12
    text: Along the north and south edges, up to $inches" deep.
  - letter: B
    rolls: [3, 4]
    shape: quarters
    inches: 12
    text: In opposite quarters, $inches" or more from the centre.
  - letter: C
    rolls: [5]
    shape: diagonal
    inches: 12
    text: In opposite corners, $inches" or more from the diagonal between them.
  - letter: D
    rolls: [6]
    shape: short-edges
    inches: 24
    text: From the west and east edges, $inches" apart.

# GEN-4: how far from the edges each side's markers go, in the order of placing, and how far from each other.
marker_margins: [15, 10]
markers_apart: 10

# GEN-5, GEN-7. `again` is what a second copy asks; a mission without it is unique.
missions:
  witch-hunt:
    name: Witch Hunt
    rolls: [2, 3]
    text: Eliminate more wizards than the enemy does. One of level 3 or 4 counts as two.
  hold-the-line:
    name: Hold the Line
    rolls: [4]
    text: End the game with no enemy scoring unit wholly in your zone.
  cleanse:
    name: Cleanse
    rolls: [5]
    text: Hold two quarters of the table.
    again: Hold all four quarters.
  dig-in:
    name: Dig In
    rolls: [6]
    text: Hold one of your own markers ($own).
    again: Hold your other marker as well.
  opportunity:
    name: Opportunity
    rolls: [7]
    text: Hold $marker.
    again: Hold $marker, which must not be that of your first mission.
  advance:
    name: Advance
    rolls: [8]
    text: Hold one of the enemy's markers ($enemy).
    again: Hold the enemy's other marker as well.
  revenge:
    name: Revenge
    rolls: [9]
    text: Eliminate the enemy general.
  breakthrough:
    name: Breakthrough
    rolls: [10]
    text: End the game with $units wholly in the enemy's zone.
  trophy:
    name: Trophy
    rolls: [11, 12]
    text: >-
      Hold more standards than the enemy, counting your own and those that you captured. A battle standard counts as
      two, and a Bretonnian peasants' standard as none.

# GEN-9
points:
  mission_percent: 10
  bonus_per_thousand: 50
