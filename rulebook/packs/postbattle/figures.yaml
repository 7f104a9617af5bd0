# A scale maps the least value of each band to what that band gives.

# POST-4
awards: {survival: 1, winning_leader: 1, per_enemy: 1}

# POST-5: experience by the gap in rating
underdog: {0: 0, 51: 1, 76: 2, 101: 3, 151: 4, 301: 5}

# POST-6: the experience at which each advance is due. A track ends at its last figure.
thresholds:
  hero: [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90]
  henchman: [2, 5, 9, 14]
  hired-sword: [2, 5, 9, 14]

# POST-7: shards by the sum of the dice kept
dice_kept: 6
shards: {0: 0, 1: 1, 6: 2, 12: 3, 18: 4, 25: 5, 31: 6, 36: 7}

# POST-8: by the warband's size, the whole price of 1, 2, 3... shards. The last price also buys any larger number.
prices:
  1: [45, 60, 75, 90, 110, 120, 145, 155]
  4: [40, 55, 70, 80, 100, 110, 130, 140]
  7: [35, 50, 65, 70, 90, 100, 120, 130]
  10: [30, 45, 60, 65, 80, 90, 110, 120]
  13: [30, 40, 55, 60, 70, 80, 100, 110]
  16: [25, 35, 50, 55, 65, 70, 90, 100]
