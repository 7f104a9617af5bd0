# POST-6. Rows are keyed by the least roll of 2D6 that gives each.
hero_advances:
  2: {gives: skill}
  6: {of: [S, A]}
  7: {of: [WS, BS], chosen: true}
  8: {of: [I, Ld]}
  9: {of: [W, T]}
  10: {gives: skill}

henchman_advances:
  2: {of: [I]}
  5: {of: [S]}
  6: {of: [WS, BS], chosen: true}
  8: {of: [A]}
  9: {of: [Ld]}
  10: {gives: promotion}

promoted_skill_lists: 2
maximum_raised_by: {fighting-manual: WS}
