import type { AnyNode, ObjectExpression } from 'acorn'
import { isFunction, isTypeWrapper, keyOf, listProperties } from './syntax.ts'

// Marking costs time, so it is kept to the files and the literals that can be part of a chart. A part that is missed
// is shown with the nearest code around it that was marked.

const CHART_KEYS = 'states|on|invoke|entry|exit|always|after|onDone|target|guards?|actions|actors'
const EVENT_NAME = '[A-Z][A-Z_]+'

const CHART_KEY = new RegExp(`^(${CHART_KEYS}|${EVENT_NAME})$`)
const CHART_TEXT = new RegExp(
  `xstate|createMachine|createStateConfig|\\.provide\\(|\\b(${CHART_KEYS})\\s*:|` +
    `([gG]uards|[aA]ctions|[aA]ctors|[sS]tates)\\s*=|\\b${EVENT_NAME}\\s*:\\s*['"{[]`,
)
const DATA_KEY = /^(context|meta|input|output|params|types)$/
const TAKES_CHART = /^(createMachine|createStateConfig)$/

/** Compilers read the arguments of these as they are written. */
const MACRO = /^(define(Props|Emits|Options|Model|Page|PageMeta)|withDefaults|glob)$/

/** Says from a file's text alone, and much faster than parsing it, whether it may hold a part of a chart. */
export const mayHoldChart = (text: string): boolean => CHART_TEXT.test(text)

function calledName(node: AnyNode): string {
  if (node.type !== 'CallExpression') return ''
  const name = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee
  return name.type === 'Identifier' ? name.name : ''
}

const passesOn = (node: AnyNode): boolean =>
  isTypeWrapper(node) || /^(SpreadElement|(Array|Conditional|Logical)Expression)$/.test(node.type)

/** `chosen` holds the literals around this one that can be part of a chart. */
export function mayBeChartPart(
  node: ObjectExpression,
  ancestors: AnyNode[],
  chosen: { has: (node: AnyNode) => boolean },
): boolean {
  if (ancestors.some((ancestor) => MACRO.test(calledName(ancestor)))) return false
  if (listProperties(node).some(([key]) => CHART_KEY.test(key))) return true
  const [parent, holder] = ancestors.filter((ancestor) => !passesOn(ancestor))
  if (!parent || !holder) return false
  if (parent.type === 'Property') return chosen.has(holder) && !DATA_KEY.test(keyOf(parent) ?? '')
  if (parent.type === 'VariableDeclarator') return !ancestors.some(isFunction)
  return chosen.has(parent) || TAKES_CHART.test(calledName(parent))
}
