# Deployment diagrams, in inches from the table's top left corner. docs/battle-pack.md describes the fields.

opposite-edges:
  name: Opposite edges
  text: Each side sets up within 8" of its own edge, opposite the enemy.
  two:
    zones: [{boxes: [[0, 40, 48, 8], [0, 0, 48, 8]]}]
    measures: [{line: [6, 40, 6, 48]}, {line: [6, 0, 6, 8]}]
  several:
    text: The sides share the two long edges in equal stretches, and each sets up within 8" of its own.
    zones: [{boxes: [[0, 40, 72, 8], [0, 0, 72, 8]]}]
    measures: [{line: [2, 40, 2, 48]}, {line: [2, 0, 2, 8]}]

centre-building:
  name: A building in the centre
  text: The defender sets up in the central building or within 6" of it, and the attacker within 6" of any edges.
  two:
    zones:
      - {of: defender, boxes: [[14, 14, 20, 20]], rounded: 6, letter_at: [24, 31]}
      - {of: attackers, boxes: [[0, 42, 48, 6], [0, 0, 48, 6], [0, 6, 6, 36], [42, 6, 6, 36]]}
    features: [{kind: building, box: [20, 20, 8, 8]}]
    measures: [{line: [24, 14, 24, 20]}, {line: [10, 42, 10, 48]}]
  several:
    text: The defender sets up in the central building or within 6" of it. The attackers share out the edges, 6" deep.
    zones:
      - {of: defender, boxes: [[26, 14, 20, 20]], rounded: 6, letter_at: [36, 31]}
      - {of: attackers, boxes: [[0, 42, 72, 6], [0, 0, 72, 6], [0, 6, 6, 36], [66, 6, 6, 36]]}
    features: [{kind: building, box: [32, 20, 8, 8]}]
    measures: [{line: [36, 14, 36, 20]}, {line: [8, 42, 8, 48]}]

breakthrough:
  name: A line to break through
  text: >-
    The attacker sets up within 8" of one edge, and the defender 14" or more from every attacker. The goal is the last 2"
    before the far edge.
  two:
    zones:
      - {of: defender, boxes: [[0, 0, 48, 26]]}
      - {of: attackers, boxes: [[0, 40, 48, 8]]}
    features: [{kind: goal, box: [0, 0, 48, 2], label: 'Goal: the last 2"', label_at: [24, 4.5]}]
    measures: [{line: [6, 40, 6, 48]}, {line: [6, 26, 6, 40], or_more: true}]
  several:
    text: >-
      The attackers share one long edge, 8" deep, and the defender sets up 14" or more from them all. The goal is the last
      2" before the far edge.
    zones:
      - {of: defender, boxes: [[0, 0, 72, 26]]}
      - {of: attackers, boxes: [[0, 40, 72, 8]]}
    features: [{kind: goal, box: [0, 0, 72, 2], label: 'Goal: the last 2"', label_at: [36, 5]}]
    measures: [{line: [2, 40, 2, 48]}, {line: [2, 26, 2, 40], or_more: true}]

street:
  name: The ends of a street
  text: One street, with no side exits. Each side sets up within 6" of its own end.
  two:
    built_up: true
    spokes: true
    zones: [{boxes: [[16, 42, 16, 6]]}]
    features: [{kind: street, box: [16, 24, 16, 24]}]
    measures: [{line: [17.5, 42, 17.5, 48]}]
  several:
    text: A street for each side, all meeting in the middle. Each side sets up within 6" of its own end.
    built_up: true
    spokes: true
    zones: [{boxes: [[30, 41, 12, 6]]}]
    features: [{kind: street, box: [30, 24, 12, 23]}]
    measures: [{line: [43.5, 41, 43.5, 47]}]

quarters:
  name: Opposite quarters
  text: The sides take diagonally opposite quarters of the table. Nobody sets up within 14" of an enemy.
  two:
    zones: [{boxes: [[0, 24, 24, 24], [24, 0, 24, 24]]}]
    models: [[19.05, 28.95], [28.95, 19.05]]
    measures: [{line: [19.05, 28.95, 28.95, 19.05], or_more: true, label_at: [29, 27]}]
  several:
    text: Each side takes a quarter of the table, or a share of one. Nobody sets up within 14" of an enemy.
    zones: [{boxes: [[0, 24, 36, 24], [36, 0, 36, 24], [0, 0, 36, 24], [36, 24, 36, 24]], one_each: true}]
    models: [[31.05, 28.95], [40.95, 19.05]]
    measures: [{line: [31.05, 28.95, 40.95, 19.05], or_more: true, label_at: [42, 27]}]

scattered:
  name: Scattered defenders
  text: >-
    The defenders stand 8" or more from the edges and from each other. The attacker sets up within 8" of a random edge,
    drawn here as the nearest.
  two:
    zones:
      - {of: defender, boxes: [[8, 8, 32, 32]]}
      - {of: attackers, boxes: [[0, 40, 48, 8]]}
    models: [[14, 14], [14, 22], [33, 16], [32, 33], [19, 34]]
    measures: [{line: [24, 0, 24, 8], or_more: true}, {line: [14, 14, 14, 22], or_more: true}, {line: [6, 40, 6, 48]}]
  several:
    text: >-
      The defenders stand 8" or more from the edges and from each other. The attackers share a random edge, 8" deep, drawn
      here as the nearest.
    zones:
      - {of: defender, boxes: [[8, 8, 56, 32]]}
      - {of: attackers, boxes: [[0, 40, 72, 8]]}
    models: [[16, 14], [16, 22], [50, 15], [56, 31], [28, 34]]
    measures: [{line: [36, 0, 36, 8], or_more: true}, {line: [16, 14, 16, 22], or_more: true}, {line: [2, 40, 2, 48]}]

rescue:
  name: Sentries and a captive
  text: >-
    The sentries stand 8" or more from the edges, and the captive anywhere. The rescuers set up within 4" of a random edge,
    drawn here as the nearest.
  two:
    zones:
      - {of: defender, boxes: [[8, 8, 32, 32]], letter_at: [24, 31]}
      - {of: attackers, boxes: [[0, 44, 48, 4]]}
    features: [{kind: marker, box: [22.5, 16.5, 3, 3], label: Captive, label_at: [24, 22]}]
    models: [[14, 14], [34, 17], [15, 30], [33, 34]]
    measures: [{line: [24, 0, 24, 8], or_more: true}, {line: [4, 44, 4, 48]}]
  several:
    zones:
      - {of: defender, boxes: [[8, 8, 56, 32]], letter_at: [36, 31]}
      - {of: attackers, boxes: [[0, 44, 72, 4]]}
    features: [{kind: marker, box: [34.5, 16.5, 3, 3], label: Captive, label_at: [36, 22.5]}]
    measures: [{line: [36, 0, 36, 8], or_more: true}, {line: [2, 44, 2, 48]}]

village:
  name: A village in the middle
  text: >-
    The defender sets up in a village 24" square, with up to two pickets within 12" of it. The attack starts within 8" of
    any edges.
  two:
    zones:
      - {of: defender, boxes: [[12, 12, 24, 24]]}
      - {of: attackers, boxes: [[0, 40, 48, 8], [0, 0, 48, 8], [0, 8, 8, 32], [40, 8, 8, 32]]}
    features:
      - {kind: building, box: [14, 14, 6, 5]}
      - {kind: building, box: [28, 15, 5, 6]}
      - {kind: building, box: [14.5, 23, 5, 5]}
      - {kind: building, box: [28, 25, 6, 4]}
    measures:
      - {line: [12, 34, 36, 34]}
      - {line: [30, 0, 30, 12], note: pickets, label_at: [38, 4]}
      - {line: [10, 40, 10, 48]}
  several:
    zones:
      - {of: defender, boxes: [[24, 12, 24, 24]]}
      - {of: attackers, boxes: [[0, 40, 72, 8], [0, 0, 72, 8], [0, 8, 8, 32], [64, 8, 8, 32]]}
    features:
      - {kind: building, box: [26, 14, 6, 5]}
      - {kind: building, box: [40, 15, 5, 6]}
      - {kind: building, box: [26.5, 23, 5, 5]}
      - {kind: building, box: [40, 25, 6, 4]}
    measures:
      - {line: [24, 34, 48, 34]}
      - {line: [48, 24, 60, 24], note: pickets, label_at: [56, 21]}
      - {line: [10, 40, 10, 48]}

camp:
  name: A camp under attack
  text: >-
    The cache lies in the centre of a camp up to 12" square. The first defender stands within 6" of it, and the others 3"
    or more apart and 10" or more from the edges. The attack starts within 8" of any one or two edges.
  two:
    zones:
      - {of: defender, boxes: [[10, 10, 28, 28]], letter_at: [14, 14]}
      - {of: attackers, boxes: [[0, 40, 48, 8], [40, 0, 8, 40]]}
    features:
      - {kind: area, box: [18, 18, 12, 12]}
      - {kind: marker, box: [22.5, 22.5, 3, 3], label: Cache, label_at: [24, 20.5]}
    measures:
      - {line: [18, 32, 30, 32], label_at: [24, 34.5]}
      - {line: [24, 0, 24, 10], or_more: true}
      - {line: [6, 40, 6, 48]}
  several:
    zones:
      - {of: defender, boxes: [[10, 10, 52, 28]], letter_at: [18, 16]}
      - {of: attackers, boxes: [[0, 40, 72, 8], [64, 0, 8, 40]]}
    features:
      - {kind: area, box: [30, 18, 12, 12]}
      - {kind: marker, box: [34.5, 22.5, 3, 3], label: Cache, label_at: [36, 20]}
    measures:
      - {line: [30, 32, 42, 32], label_at: [36, 35]}
      - {line: [36, 0, 36, 10], or_more: true}
      - {line: [2, 40, 2, 48]}

gauntlet:
  name: A street with a platform
  text: One street and its buildings, with a zone 8" deep at each end and a platform half-way along.
  two:
    built_up: true
    spokes: true
    zones: [{boxes: [[16, 40, 16, 8]]}]
    features:
      - {kind: street, box: [16, 24, 16, 24]}
      - {kind: platform, box: [21.5, 21.5, 5, 5], label: Platform, label_at: [24, 29]}
    measures: [{line: [17.5, 40, 17.5, 48]}]
  several:
    text: Equal streets meet at the platform, one for each side, with a zone 8" deep at its end.
    built_up: true
    spokes: true
    zones: [{boxes: [[30, 39, 12, 8]]}]
    features:
      - {kind: street, box: [30, 24, 12, 23]}
      - {kind: platform, box: [33.5, 21.5, 5, 5], label: Platform, label_at: [36, 29.5]}
    measures: [{line: [43.5, 39, 43.5, 47]}]

generated:
  name: Laid out by the scenario generator
