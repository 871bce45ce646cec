/** A path on 32 x 32 units with its colour: filled, or stroked if it has a width. */
export type Shape = [d: string, colour: string, width?: number]

const disc = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0 ${rx} ${ry} 0 1 0 ${-2 * rx} 0`

const SHADOW: Shape = [disc(17, 28, 11, 3), '#0004']
const SQUARE = 'M-.2-.2h32.4v32.4H-.2z'
const INK = '#2c2350'

/** The shapes of each noun's object. A noun with no entry here is drawn as a plain ball. */
export const ART: Partial<Record<string, Shape[]>> = {
  PIP: [
    SHADOW,
    [disc(11, 27.5, 3, 2) + disc(21, 27.5, 3, 2), '#c4412e'],
    ['M16 6c7 0 12 7 12 13s-5 9-12 9-12-3-12-9S9 6 16 6', '#ff7c57'],
    [disc(18, 22.5, 7, 4.5), '#ffc9a3'],
    ['M16 7q-1-6-8-5 1 6 8 5m0 0q1-5 6-4-1 4-6 4', '#8fdc5e'],
    [disc(14, 15.5, 3.2, 3.6) + disc(22.5, 15.5, 3, 3.6), '#fff'],
    [disc(15, 16, 1.7, 2) + disc(23.3, 16, 1.7, 2), INK],
    ['M16.5 21.5q2 2 4 0', INK, 1.3],
  ],
  MOX: [
    SHADOW,
    ['M5 22q-5-2-3-8', '#8d72ea', 3],
    ['M6 3l7 5h7l7-5 1 17q0 8-11 8T5 20z', '#ad93ff'],
    ['M8 7l3 2-3 3zm17 0-3 2 3 3z', '#ffb8d9'],
    [disc(13, 16.5, 3, 2.6) + disc(23, 16.5, 3, 2.6), '#fff3b0'],
    [disc(14, 16.5, 1.1, 2.2) + disc(24, 16.5, 1.1, 2.2), INK],
    ['M15 22q1.5 2 3.2 0 1.7 2 3.2 0', INK, 1.2],
  ],
  WALL: [
    ['M3 0h26q3 0 3 3v26q0 3-3 3H3q-3 0-3-3V3q0-3 3-3', '#565f8c'],
    ['M3 0h26q3 0 3 3v21q0 3-3 3H3q-3 0-3-3V3q0-3 3-3', '#97a2cb'],
    ['M1 9h30M1 18h30M16 1v8M9 9v9m14-9v9m-7 0v8', '#727ca9', 1.2],
    ['M3 3h8m1 9h6', '#c3cbe8', 1.2],
  ],
  ROCK: [
    SHADOW,
    ['M3 20 7 9l10-5 9 5 3 11-4 8H8z', '#a5744a'],
    ['M3 20 7 9l10-5 9 5-2 10-11 3z', '#dcae7a'],
    ['M10 11l6-3', '#f6dcb4', 2],
  ],
  FLAG: [
    [disc(11, 28, 7, 2.5), '#0004'],
    ['M10 4v23', '#f4ead2', 2.4],
    ['M11 5q5-3 9 0t9 1l-3 5 3 6q-5 2-9-1t-9 0z', '#ffc93c'],
    ['M11 13q5-3 9 0t7.3 1l1.7 3q-5 2-9-1t-9 0z', '#e8a317'],
  ],
  LAVA: [
    [SQUARE, '#e8502a'],
    ['M0 9q8-6 16 0t16 0M0 24q8 6 16 0t16 0', '#ff9a3c', 3],
    [disc(9, 17, 2) + disc(24, 17, 1.3), '#ffe07a'],
  ],
  GOOP: [
    [SQUARE, '#1a9aa6'],
    ['M4 10q3 3 6 0t6 0m0 13q3 3 6 0t6 0', '#7fe9dc', 1.6],
    [disc(24, 9, 2) + disc(8, 23, 1.3), '#4fd6c8'],
  ],
  GRASS: [
    ['M8 27q0-8-4-12 6 1 8 8 0-10 4-16 3 7 2 16 3-8 10-9-5 5-4 13z', '#62b94b'],
    ['M13 27q1-10 3-20 3 7 2 20z', '#8fdc5e'],
  ],
  LOVE: [
    [disc(17, 28, 7, 2.2), '#0004'],
    ['M16 27C-2 15 5 0 16 9 27 0 34 15 16 27', '#ff6fa8'],
    ['M8 13q0-4 4-3', '#ffd0e3', 2],
  ],
  SKULL: [
    SHADOW,
    ['M16 4c13 0 14 16 7 18v5H9v-5C2 20 3 4 16 4', '#f1e9dc'],
    [disc(11.5, 15, 3.2) + disc(20.5, 15, 3.2) + 'M16 18l2 3h-4z', INK],
    ['M13.5 24v3m5-3v3', '#9c92a8', 1.2],
  ],
  ICE: [
    [SQUARE, '#8ccdf2'],
    ['M.5 .5h31v31H.5z', '#b5e6ff', 1],
    ['M6 15l9-9M9 20l4-4m7 10 6-6', '#effaff', 1.8],
  ],
  FLOOR: [
    ['M4 1h24q3 0 3 3v24q0 3-3 3H4q-3 0-3-3V4q0-3 3-3', '#7d7468'],
    ['M16 7l9 9-9 9-9-9z', '#8f8574'],
  ],
}

export const plainBall = (colour: string): Shape[] => [SHADOW, [disc(16, 16, 11), colour]]
