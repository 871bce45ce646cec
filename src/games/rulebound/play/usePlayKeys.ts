import type { MoveName } from '#machines/rulebound/rules/things.ts'
import { useGameKeys } from '#ui/keys.ts'
import { bindUndoKeys } from '../undoKeys.ts'
import { useRulebound } from '../useRulebound.ts'
import { useLevel } from './useLevel.ts'

type Handler = (event: KeyboardEvent) => void

/** Binds the keys of a level. Each gives the focus back to the board, so that Space waits rather than clicks. */
export function usePlayKeys(focusBoard: () => void): void {
  const { send } = useRulebound()
  const { move, goOn } = useLevel()

  function run(action: () => void): void {
    action()
    focusBoard()
  }
  const moving =
    (name: MoveName): Handler =>
    () =>
      run(() => move(name))
  /** Holding down one of these keys does not repeat it. */
  const once =
    (action: () => void): Handler =>
    (event) => {
      if (!event.repeat) run(action)
    }

  useGameKeys({
    ArrowUp: moving('up'),
    ArrowLeft: moving('left'),
    ArrowDown: moving('down'),
    ArrowRight: moving('right'),
    W: moving('up'),
    A: moving('left'),
    S: moving('down'),
    D: moving('right'),
    Space: moving('wait'),
    ...bindUndoKeys((type) => run(() => send({ type }))),
    R: once(() => send({ type: 'RESTART' })),
    H: once(() => send({ type: 'HINT' })),
    T: once(() => send({ type: 'SWITCH_VIEW' })),
    M: once(() => send({ type: 'MAP' })),
    Enter: once(goOn),
  })
}
