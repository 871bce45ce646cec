import { useEventListener } from '@vueuse/core'
import { useTicTacToe } from '../useTicTacToe.ts'

/**
 * After a game, makes Enter play again wherever a click has left the focus. A control that the player has reached
 * with Tab keeps its own Enter. Each row of actions says what playing again means for it, and when it applies.
 */
export function usePlayAgainKey(playAgain: () => void, applies = (): boolean => true): void {
  const { snapshot, isActive } = useTicTacToe()
  let clicked = new WeakSet<Element>()

  function noteClick({ target }: PointerEvent): void {
    const button = target instanceof Element && target.closest('button')
    if (button) clicked.add(button)
  }

  function handleKey(event: KeyboardEvent): void {
    const { key, repeat, target } = event
    if (key === 'Tab') clicked = new WeakSet()
    if (key !== 'Enter' || repeat || !isActive.value || !snapshot.value.hasTag('over')) return
    if (!applies()) return
    if (!(target instanceof HTMLElement) || !(clicked.has(target) || target.matches('body, [data-square]')))
      return
    event.preventDefault()
    event.stopPropagation()
    // The new game then puts the focus on the board.
    target.blur()
    playAgain()
  }

  useEventListener('pointerdown', noteClick, { capture: true })
  useEventListener('keydown', handleKey, { capture: true })
}
