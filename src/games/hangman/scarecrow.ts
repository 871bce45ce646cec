import type { PARTS } from '#machines/hangman/rules/puzzle.ts'

/** An SVG path on a 100 x 100 sheet, its colour, and its stroke width; without one it is filled. */
export type Stroke = readonly [path: string, colour: string, width?: number]

const STRAW = '#ffc93c'
const INK = '#2c2350'

export const SCARECROW: Record<(typeof PARTS)[number], readonly Stroke[]> = {
  post: [['M50 95V30', '#8a5630', 4.5]],
  crossbar: [['M16 46h68', '#9a6539', 4]],
  shirt: [
    ['m25 46-7-5m7 5-7 6m57-6 7-5m-7 5 7 6', STRAW, 2],
    ['M25 41h50v11H61l1 15H38l1-15H25z', '#f4553d'],
    ['M32 41v11m36-11v11M44 41v26m12-26v26M38 59h24', '#b32e1e', 1.2],
  ],
  leftLeg: [
    ['m40 86-5 5m5-5v6', STRAW, 2],
    ['M38 66h12l-5 21h-9z', '#1479d0'],
    ['M39 74h5v5h-5z', STRAW],
  ],
  rightLeg: [
    ['m60 86 5 5m-5-5v6', STRAW, 2],
    ['M50 66h12l2 21h-9z', '#1068b4'],
  ],
  head: [
    ['m43 41-3 3m17-3 3 3m-10-2v4', STRAW, 2],
    ['M39 30a11 11 0 1 0 22 0 11 11 0 0 0-22 0', '#f0d2a0'],
    ['M45.5 29v.5m9-.5v.5', INK, 2.8],
    ['M45 35q5 4 10 0', INK, 1.2],
    ['m50 30 3 3h-5z', '#f4843d'],
  ],
  hat: [
    ['m41 22 3-14 12-2 3 16z', '#7a4fd0'],
    ['M42 19h16', STRAW, 2.5],
    ['M33 23q17-3 34-1', '#54449f', 4],
  ],
  crow: [
    ['m73 37v4m4-4v4', '#f4843d', 1.2],
    ['M69 28a4.5 4.5 0 0 1 9-1q5 2 10 1-3 11-13 10-7-1-6-10', INK],
    ['m69 26-5 2 5 2z', '#f4843d'],
    ['M72.5 27v.1', '#fff', 1.8],
  ],
}

/** Paints the first `count` parts, of which the last may be a fraction: it is then still dropping into place. */
export function paintScarecrow(pen: CanvasRenderingContext2D, count: number): void {
  Object.values(SCARECROW).forEach((strokes, index) => {
    const arrived = Math.min(1, count - index)
    if (arrived <= 0) return
    pen.save()
    pen.globalAlpha = arrived
    pen.translate(0, -14 * (1 - arrived) ** 2)
    for (const [path, colour, width] of strokes) {
      pen.fillStyle = pen.strokeStyle = colour
      pen.lineWidth = width ?? 1
      if (!width) pen.fill(new Path2D(path))
      pen.stroke(new Path2D(path))
    }
    pen.restore()
  })
}
