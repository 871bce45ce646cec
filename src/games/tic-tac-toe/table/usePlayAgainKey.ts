import { useEventListener } from '@vueuse/core'
import { useTicTacToe } from '../useTicTacToe.ts'

/**
 * While Play again is on screen, makes Enter press it wherever a click has left the focus. A control that the player has reached
 * with Tab keeps its own Enter.
 */
export function usePlayAgainKey(): void {
  const { send, isActive } = useTicTacToe()
  let clicked = new WeakSet<Element>()

  function noteClick({ target }: PointerEvent): void {
    const button = target instanceof Element && target.closest('button')
    if (button) clicked.add(button)
  }

  function handleKey(event: KeyboardEvent): void {
    const { key, repeat, target } = event
    if (key === 'Tab') clicked = new WeakSet()
    if (key !== 'Enter' || repeat || !isActive.value) return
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
