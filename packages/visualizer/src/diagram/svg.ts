import { t } from '../text/diagram.ts'
import { codeMark } from '../chart/codeMark.ts'
import type { LayOut, View } from '../chart/layoutSource.ts'
import type { ChartPart, ChartState } from '../chart/model.ts'
import { NAME_SIZE, TEXT_SIZE } from '../layout/text.ts'
import {
  rectangle,
  sceneOf,
  type SceneArrow,
  type SceneState,
  type SceneTarget,
  type SceneWord,
} from './scene.ts'

// Colours are attributes, and the chart has its own paper, so that it looks the same in any program and on any page.
const PAPER = '#f8f7fd'
const INK = '#241d45'
const SOFT = '#5a5180'
const LINE = '#8478b8'
const FAINT = '#d9d4ee'
const WORD_COLOURS = { state: INK, transition: INK, guard: '#5844c4', action: SOFT, actor: SOFT }

/** XML has no way to write most control characters, or half of a surrogate pair. */
const UNWRITABLE = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu

export const escape = (text: string): string =>
  text.replace(UNWRITABLE, '\ufffd').replace(/[&<>"\t\n\r]/g, (sign) => `&#${sign.charCodeAt(0)};`)

type Attributes = Record<string, string | number | undefined>

export function tag(
  name: string,
  attributes: Attributes,
  ...children: (string | false | undefined)[]
): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${escape(String(value))}"`))
    .join('')
  const inner = children.filter(Boolean).join('')
  return inner ? `<${name}${written}>${inner}</${name}>` : `<${name}${written}/>`
}

/** Colours that make a state or a transition stand out. */
export interface Emphasis {
  ink: string
  paper: string
  dashes?: string
}

type EmphasisOf = (part: ChartPart) => Emphasis | undefined

const tooltip = (text?: string): string => (text ? tag('title', {}, escape(text)) : '')

const drawWord = ({ part, name, text, place, transition }: SceneWord, emphasisOf: EmphasisOf): string =>
  tag(
    'text',
    {
      ...place,
      fill:
        (transition && emphasisOf({ kind: 'transition', id: transition.id })?.ink) ?? WORD_COLOURS[part.kind],
    },
    escape(text),
    !text.includes(name) && tooltip(name),
  )

const drawLine = ({ line, head }: { line: string; head: string }, emphasis?: Emphasis): string =>
  tag('path', {
    d: line,
    fill: 'none',
    stroke: emphasis?.ink ?? LINE,
    'stroke-width': emphasis ? 2.2 : 1.4,
    'stroke-dasharray': emphasis?.dashes,
  }) + tag('path', { d: head, fill: emphasis?.ink ?? LINE })

function drawState(drawn: SceneState, emphasisOf: EmphasisOf): string {
  const { state, box, form, isRegion, name, namePlace, typeSign, rule, words, start } = drawn
  const emphasis = emphasisOf({ kind: 'state', id: state.path })
  const fill = { root: PAPER, open: '#eeebfa', folded: '#fff', leaf: '#fff' }[form]
  const stroke = form === 'root' ? FAINT : LINE
  return tag(
    'g',
    { 'data-state-id': form === 'root' ? undefined : state.path },
    tooltip([name !== state.name && state.name, state.description].filter(Boolean).join('\n')),
    tag('rect', { ...rectangle(box), rx: 9, fill, stroke, 'stroke-dasharray': isRegion ? '6 4' : undefined }),
    emphasis &&
      tag('rect', {
        ...rectangle(box),
        rx: 9,
        fill: form === 'leaf' ? emphasis.paper : fill,
        stroke: emphasis.ink,
        'stroke-width': 2.2,
        'stroke-dasharray': emphasis.dashes,
      }),
    state.type === 'final' && tag('rect', { ...rectangle(box, 3), rx: 6, fill: 'none', stroke }),
    rule && tag('path', { d: rule, stroke: FAINT }),
    typeSign && tag('path', { ...typeSign, fill: 'none', stroke: SOFT, 'stroke-width': 1.3 }),
    tag(
      'text',
      { ...namePlace, fill: emphasis?.ink ?? INK, 'font-size': NAME_SIZE, 'font-weight': 600 },
      escape(name),
    ),
    ...words.map((word) => drawWord(word, emphasisOf)),
    start && drawLine(start) + tag('circle', { cx: start.dot[0], cy: start.dot[1], r: 4.5, fill: SOFT }),
  )
}

const drawTarget = ({ box, name, place }: SceneTarget, path: string): string =>
  tag('rect', { ...rectangle(box), rx: 10, fill: 'none', stroke: LINE, 'stroke-dasharray': '3 2' }) +
  tag('text', { ...place, fill: SOFT, 'font-weight': 600 }, escape(name), name !== path && tooltip(path))

function drawArrow(arrow: SceneArrow, emphasisOf: EmphasisOf): string {
  const { from, to, label, anyState, words } = arrow
  const [first, ...others] = arrow.transitions.map(({ id }) => emphasisOf({ kind: 'transition', id }))
  const emphasis = others.every((other) => other === first) ? first : undefined
  const border = anyState ? { stroke: LINE, 'stroke-dasharray': '2 3' } : {}
  return tag(
    'g',
    { 'data-from': from, 'data-to': to },
    drawLine(arrow, emphasis),
    tag('rect', {
      ...rectangle(label),
      rx: 6,
      fill: emphasis?.paper ?? (anyState ? PAPER : '#e4dff7'),
      ...border,
    }),
    anyState && tag('text', { ...anyState, fill: SOFT, 'font-style': 'italic' }, escape(t('anyState'))),
    ...words.map((word) => drawWord(word, emphasisOf)),
    arrow.target && drawTarget(arrow.target, to),
  )
}

const MARK_HEIGHT = 14

const drawCodeMark = (mark: string, right: number, bottom: number): string =>
  tag('text', { x: right - 12, y: bottom - 4, fill: LINE, 'font-size': 10, 'text-anchor': 'end' }, mark)

/** A chart as an SVG document, with every state unfolded. It needs no DOM. */
export async function chartToSvg(
  chart: ChartState,
  layOut: LayOut,
  { hasDetails = true, emphasisOf = () => undefined }: { hasDetails?: boolean; emphasisOf?: EmphasisOf } = {},
): Promise<string> {
  const view: View = { folded: [], hasDetails, shape: 'wide' }
  const { bounds, states, arrows } = sceneOf(chart, view, await layOut(chart, view), { isFoldable: false })
  const [left, top, width, drawnHeight] = bounds
  const mark = hasDetails ? codeMark(chart) : undefined
  const height = drawnHeight + (mark ? MARK_HEIGHT : 0)
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: [left, top, width, height].join(' '),
    width,
    height,
    role: 'img',
    'aria-label': t('picture', { name: chart.name }),
    direction: 'ltr',
    'font-family': "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif",
    'font-size': TEXT_SIZE,
  }
  const parts = [
    ...states.map((state) => drawState(state, emphasisOf)),
    ...arrows.map((arrow) => drawArrow(arrow, emphasisOf)),
    ...(mark ? [drawCodeMark(mark, left + width, top + height)] : []),
  ]
  return `${tag('svg', attributes, `\n${parts.join('\n')}\n`)}\n`
}
