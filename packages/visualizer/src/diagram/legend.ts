import { t } from '../text/diagram.ts'
import { arrowPaths, SIGNS } from './lines.ts'

export interface Shape {
  /** A path, or else a text that is centred on the point given. */
  d?: string
  text?: string
  x?: number
  y?: number
  transform?: string
  class: string
}

const box = (x: number, y: number, width: number, height: number, style = 'box'): Shape => ({
  d: `M${x + 7} ${y}h${width - 14}q7 0 7 7v${height - 14}q0 7-7 7h${14 - width}q-7 0-7-7v${14 - height}q0-7 7-7z`,
  class: style,
})

const text = (words: string, style = '', x = 56, y = 24): Shape => ({ text: words, x, y, class: style })

const sign = (d: string, x: number): Shape => ({ d, transform: `translate(${x} 12)`, class: 'sign' })

function arrow(from: number, to: number): Shape[] {
  const { line, head } = arrowPaths([
    [from, 20],
    [to, 20],
  ])
  return [
    { d: line, class: 'line' },
    { d: head, class: 'solid' },
  ]
}

const labelled = (words: string, style = '', paper = 'label'): Shape[] => [
  ...arrow(0, 112),
  box(16, 10, 76, 20, paper),
  text(words, style, 54),
]

/** The legend's drawings, each 112 by 40, in the order in which they are taught. Their words are examples of code. */
export const LEGEND = {
  state: [box(22, 6, 68, 28), text('idle', 'name')],
  active: [box(22, 6, 68, 28, 'active'), text('idle', 'name on-active')],
  initial: [
    ...arrow(12, 40),
    { d: 'M12 15.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9', class: 'solid' },
    box(40, 6, 60, 28),
    text('idle', 'name', 70),
  ],
  arrow: [box(2, 8, 28, 24), ...arrow(30, 82), box(82, 8, 28, 24)],
  event: labelled('PLAY'),
  guard: labelled('[isLegal]', 'guard'),
  blocked: labelled('[isLegal]', 'struck', 'blocked'),
  action: labelled('/ save', 'soft'),
  after: labelled('after 2 s'),
  always: labelled('always'),
  get anyState() {
    return [
      box(4, 2, 76, 36, 'card'),
      text(t('anyState'), 'soft any', 42, 16),
      text('RESET', '', 42, 32),
      ...arrow(80, 108),
    ]
  },
  stub: [
    ...arrow(0, 68),
    box(8, 10, 44, 20, 'label'),
    text('STOP', '', 30),
    box(68, 10, 42, 20, 'card'),
    text('idle', 'soft name', 89),
  ],
  folded: [box(12, 6, 88, 28), sign(SIGNS.folded, 18), text('playing', 'name', 66)],
  parallel: [
    box(2, 2, 108, 36),
    sign(SIGNS.parallel, 6),
    box(26, 8, 36, 24, 'region'),
    box(68, 8, 36, 24, 'region'),
  ],
  history: [box(18, 6, 76, 28), sign(SIGNS.shallow, 26), text('last', 'name', 66)],
  final: [box(22, 6, 68, 28), box(25, 9, 62, 22), text('done', 'name')],
  actor: [box(6, 6, 100, 28), text('invoke / load', 'soft')],
} satisfies Record<string, Shape[]>
