// Written by `npm run puzzles`: see docs/daily-puzzles.md.

/** Each week runs from Monday to Sunday. A puzzle is its board, the length of its win, and the game so far. */
export const WEEKS: readonly (readonly string[])[] = [
  [
    '5x5x4 2 c4,b3,d4,b4,b2,c3,d2',
    'gomoku 3 g9,d6,f9,e9,e8,d7,g8,d8,d9,c7,f10,b6,a5,e7,f7,d4,d5,a7,b7',
    'ultimate 3 36,67,72,29,97,71,15,52,23,33,37,77,75,58,87,74,48,88,84,42,28,81,16,68,89,94,45,55,46,61,19,91,17,31,18,82,24,49,92',
    '5x5x4 4 c2,a1,c4,c1,b4,b1',
    'gomoku 4 i9,h7,l12,g8,k9,h9,k11,h8,h10,j8,i8,i10,j11,i6,j5,h5,h6,g4,j10,m13,j7,f3,e2,f9,e10,e6,f7,f5,d7',
    'ultimate 5 57,74,45,51,12,22,23,38,81,17,79,97,76,63,34,42,26,61,18,84,47,73,35,59,96,66,67,77,75,54,43,36,69,93,33,32,29,98,89,95',
    '7x7x5 6 c3,f3,d2,e4,b1,e3,c1,c6,d5,e5,e2,f5',
  ],
]
