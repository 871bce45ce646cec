import { useEventListener } from '@vueuse/core'
import { inject, onScopeDispose, provide, type InjectionKey, type Ref } from 'vue'

/** A handler returns false to leave the key to the next handler, and in the end to the browser. */
type Handler = (event: KeyboardEvent) => boolean | void

type NamedKey =
  `Arrow${'Up' | 'Down' | 'Left' | 'Right'}` | 'Enter' | 'Escape' | 'Space' | 'Backspace' | 'Delete'
type Letter =
  | 'A'
  | 'B'
  | 'C'
  | 'D'
  | 'E'
  | 'F'
  | 'G'
  | 'H'
  | 'I'
  | 'J'
  | 'K'
  | 'L'
  | 'M'
  | 'N'
  | 'O'
  | 'P'
  | 'Q'
  | 'R'
  | 'S'
  | 'T'
  | 'U'
  | 'V'
  | 'W'
  | 'X'
  | 'Y'
  | 'Z'

/** `Mod` is Ctrl or Command. A shortcut without `Shift` also takes the key with Shift held. */
export type Shortcut = `${'Mod+' | ''}${'Shift+' | ''}${NamedKey | Letter}`

export interface KeyBindings extends Partial<Record<Shortcut, Handler>> {
  arrow?: Handler
  /** A digit from 0 to 9. It goes by the key's position, as AZERTY's digits would otherwise need Shift. */
  digit?: (digit: number, event: KeyboardEvent) => boolean | void
  /** A letter of any script, as it was typed. */
  letter?: (letter: string, event: KeyboardEvent) => boolean | void
  /**
   * Hears every key that is not meant for a text box or a dialog, and never keeps it from the browser. By returning true
   * it keeps the key from all other bindings.
   */
  any?: (event: KeyboardEvent) => boolean | void
}

const BINDINGS: InjectionKey<KeyBindings[]> = Symbol('keys')

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey

/** A letter goes by what is printed on the key, or by its position on a keyboard without Latin letters. */
function keyName({ key, code }: KeyboardEvent): string {
  if (key === ' ') return 'Space'
  if (/^[a-z]$/i.test(key)) return key.toUpperCase()
  return /^[\p{L}\p{M}]+$/u.test(key) && code.startsWith('Key') ? code.slice(3) : key
}

/** The handlers that a key press could mean, the most particular first. */
export function findHandlers(bindings: KeyBindings, event: KeyboardEvent): Handler[] {
  if (event.altKey) return []
  const { arrow, digit, letter } = bindings
  const name = keyName(event)
  const mod = event.ctrlKey || event.metaKey ? 'Mod+' : ''
  const shortcuts = event.shiftKey ? [`${mod}Shift+${name}`, mod + name] : [mod + name]
  const handlers = shortcuts.flatMap((shortcut) => bindings[shortcut as Shortcut] ?? [])
  if (mod) return handlers

  const number = /^Digit(\d)$/.exec(event.code)?.[1] ?? /^\d$/.exec(event.key)?.[0]
  if (digit && number) handlers.push(() => digit(Number(number), event))
  if (letter && /^\p{L}$/u.test(event.key)) handlers.push(() => letter(event.key, event))
  if (arrow && name.startsWith('Arrow')) handlers.push(arrow)
  return handlers
}

/** Whether the focus is in a text box or a dialog, which has a use for every key. */
function takesEveryKey({ target }: KeyboardEvent, stage: Element | null): boolean {
  if (!(target instanceof Element)) return false
  const owner = target.closest(
    'dialog, textarea:not([readonly]), input:not([type=radio], [type=checkbox], [type=range])',
  )
  // A dialog keeps its keys from the game, unless it is the element that holds the board.
  return owner !== null && owner !== stage
}

/** Whether the focused element has its own use for this key. */
function belongsToTarget({ target, key }: KeyboardEvent, stage: Element | null): boolean {
  if (!(target instanceof Element) || target === document.body) return false
  if (key === ' ' || key === 'Enter') return target.closest('button, a, input, select') !== null
  if (key.startsWith('Arrow') && target.closest('select, [type=range]')) return true
  // Outside the game, only letters and digits are the game's.
  return key.length > 1 && !stage?.contains(target)
}

/** Installs the one listener that serves every `useGameKeys` below the calling component. */
export function provideGameKeys(isActive: () => boolean, stage: Readonly<Ref<Element | null>>): void {
  const all: KeyBindings[] = []
  provide(BINDINGS, all)

  function dispatch(event: KeyboardEvent): void {
    if (!isActive() || takesEveryKey(event, stage.value)) return
    if (all.some((bindings) => bindings.any?.(event)) || belongsToTarget(event, stage.value)) return
    if (!all.flatMap((bindings) => findHandlers(bindings, event)).some((handle) => handle(event) !== false))
      return
    event.preventDefault()
    event.stopPropagation()
  }
  useEventListener('keydown', dispatch, { capture: true })
}

/**
 * Binds keys for as long as the calling component lives, and while no menu or dialog covers the game.
 * A child's bindings come before its parent's.
 */
export function useGameKeys(bindings: KeyBindings): void {
  const all = inject(BINDINGS, [])
  all.unshift(bindings)
  onScopeDispose(() => all.splice(all.indexOf(bindings), 1))
}
