import { formatMoney } from '#locales/describe/quick.ts'
import { PRIZES, SEGMENTS, TURN, type Colour } from '#machines/wheel/rules/wheel.ts'

export const PAINTS: Record<Colour, { fill: string; ink: string }> = {
  red: { fill: '#d2321e', ink: '#fff' },
  gold: { fill: '#ffc93c', ink: '#2c2350' },
  blue: { fill: '#1070c4', ink: '#fff' },
  green: { fill: '#188044', ink: '#fff' },
  purple: { fill: '#7a4fd0', ink: '#fff' },
  grey: { fill: '#5c5f6b', ink: '#fff' },
}

const radians = (angle: number): number => (2 * Math.PI * angle) / TURN

function disc(pen: CanvasRenderingContext2D, x: number, radius: number, fill: string): void {
  pen.beginPath()
  pen.arc(x, 0, radius, 0, 2 * Math.PI)
  pen.fillStyle = fill
  pen.fill()
}

/** Paints the wheel turned so that `angle` is at the top, under the pointer. */
export function paintWheel(pen: CanvasRenderingContext2D, angle: number): void {
  pen.translate(50, 50)
  disc(pen, 0, 50, '#54449f')
  // The segments run anticlockwise, so that a growing angle turns the wheel clockwise.
  const turnTo = (at: number): void => {
    pen.save()
    pen.rotate(radians(angle - at) - Math.PI / 2)
  }
  // Text is set at its size on screen. WebKit spaces small letters by whole pixels, and scaling up would widen the gaps.
  const scale = pen.getTransform().a
  pen.font = `600 ${6 * scale}px ${getComputedStyle(pen.canvas).fontFamily}`
  pen.textAlign = 'right'
  pen.textBaseline = 'middle'
  for (const { colour, from, to } of SEGMENTS) {
    const half = radians(to - from) / 2
    turnTo((from + to) / 2)
    pen.beginPath()
    pen.moveTo(0, 0)
    pen.arc(0, 0, 45.5, -half, half)
    pen.closePath()
    pen.fillStyle = PAINTS[colour].fill
    pen.fill()
    pen.strokeStyle = '#fffaf1'
    pen.lineWidth = 0.5
    pen.stroke()
    pen.fillStyle = PAINTS[colour].ink
    pen.translate(42.5, 0.3)
    pen.scale(1 / scale, 1 / scale)
    pen.fillText(formatMoney(PRIZES[colour]), 0, 0)
    pen.restore()
  }
  for (const { from } of SEGMENTS) {
    turnTo(from)
    disc(pen, 47.6, 1.25, '#ffe9a3')
    pen.restore()
  }
  disc(pen, 0, 9, '#d6bb96')
  pen.translate(-0.3, -0.7)
  disc(pen, 0, 8.3, '#fffaf1')
  disc(pen, 0, 4.5, '#ffc93c')
}
