# The highest that advances can take each characteristic: M, WS, BS, S, T, W, I, A, Ld.
races:
  human: {name: Human, maxima: [4, 6, 6, 4, 4, 3, 6, 4, 9]}
  elf: {name: Elf, maxima: [5, 7, 7, 4, 4, 3, 9, 4, 10]}
  dwarf: {name: Dwarf, maxima: [3, 7, 6, 4, 5, 3, 5, 4, 10]}
  ogre: {name: Ogre, maxima: [6, 6, 5, 5, 5, 5, 6, 5, 9]}
  halfling: {name: Halfling, maxima: [4, 5, 7, 3, 3, 3, 9, 4, 10]}
  beastman: {name: Beastman, maxima: [4, 7, 6, 4, 5, 4, 6, 4, 9]}
  possessed: {name: Possessed, maxima: [6, 8, 0, 6, 6, 4, 7, 5, 10]}
  vampire: {name: Vampire, maxima: [6, 8, 6, 7, 6, 4, 9, 4, 10]}
  skaven: {name: Skaven, maxima: [6, 6, 6, 4, 4, 3, 7, 4, 7]}
  ghoul: {name: Ghoul, maxima: [5, 5, 2, 4, 5, 3, 5, 5, 7]}
  orc: {name: Orc, maxima: [4, 6, 6, 4, 5, 3, 5, 4, 9]}
  goblin: {name: Goblin, maxima: [4, 5, 6, 4, 4, 3, 6, 4, 7]}
