import { useEventListener } from '@vueuse/core'
import { useMatch, useTicTacToe } from '../useTicTacToe.ts'

/**
 * After a game, makes Enter play again wherever a click has left the focus. A control that the player has reached
 * with Tab keeps its own Enter.
 */
export function usePlayAgainKey(): void {
  const { snapshot, send, isActive } = useTicTacToe()
  const match = useMatch()
  let clicked = new WeakSet<Element>()

  function noteClick({ target }: PointerEvent): void {
    const button = target instanceof Element && target.closest('button')
    if (button) clicked.add(button)
  }

  function handleKey(event: KeyboardEvent): void {
    const { key, repeat, target } = event
    if (key === 'Tab') clicked = new WeakSet()
    if (key !== 'Enter' || repeat || !isActive.value || !snapshot.value.hasTag('over')) return
    // A new game would leave a friend's match, perhaps before they have seen how it ended.
    if (match.value.kind !== 'here') return
    if (!(target instanceof HTMLElement) || !(clicked.has(target) || target.matches('body, [data-square]')))
      return
    event.preventDefault()
    event.stopPropagation()
    // The new game then puts the focus on the board.
    target.blur()
    send({ type: 'NEW_GAME' })
  }

  useEventListener('pointerdown', noteClick, { capture: true })
  useEventListener('keydown', handleKey, { capture: true })
}
