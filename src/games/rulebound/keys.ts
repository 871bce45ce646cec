import type { RuleboundEvent } from '#machines/rulebound/machine.ts'

const move = (letter: string): RuleboundEvent => ({ type: 'MOVE', move: letter })

const EVENTS: Partial<Record<string, RuleboundEvent>> = {
  ArrowUp: move('u'),
  ArrowLeft: move('l'),
  ArrowDown: move('d'),
  ArrowRight: move('r'),
  w: move('u'),
  a: move('l'),
  s: move('d'),
  d: move('r'),
  ' ': move('s'),
  z: { type: 'UNDO' },
  y: { type: 'REDO' },
  r: { type: 'RESTART' },
  h: { type: 'HINT' },
  t: { type: 'SWITCH_VIEW' },
  m: { type: 'MAP' },
  Enter: { type: 'NEXT' },
}

export const KEYS = [
  ['Arrows or WASD', 'move'],
  ['Space', 'wait'],
  ['Z', 'undo'],
  ['Y', 'redo'],
  ['R', 'restart'],
  ['H', 'hint'],
  ['T', 'switch view'],
  ['M', 'level map'],
] as const

/** Letters go by what is printed on the key, or by position on a keyboard without Latin letters. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase()
  return /^\p{L}$/u.test(key) && code.startsWith('Key') ? code.charAt(3).toLowerCase() : key
}

/** What a key press asks for, unless the focused control has its own use for it. */
export function eventFor(press: KeyboardEvent): RuleboundEvent | undefined {
  const name = nameOf(press)
  const target = press.target as Element
  if (press.altKey || target.closest('input:not([type=radio], [type=checkbox]), select')) return undefined
  if (name === 'z' && press.shiftKey) return { type: 'REDO' }
  if (press.ctrlKey || press.metaKey) return name === 'z' || name === 'y' ? EVENTS[name] : undefined
  if ((name === ' ' || name === 'Enter') && target.closest('button, a, input')) return undefined
  if (name.length > 1 && target !== document.body && !target.closest('.stage')) return undefined
  return EVENTS[name]
}
