import { computed, shallowRef, watch, type Ref } from 'vue'
import { boardOf, squareAt } from '#machines/tic-tac-toe/rules/ultimate.ts'
import { useGameKeys } from '#ui/keys.ts'
import type { BoardProps } from './position.ts'

interface Aiming {
  /** The square that a first tap has aimed at. */
  aimed: Ref<number | undefined>
  /** The small boards of Ultimate that can be played in, or the one that a first digit has chosen. */
  openBoards: Ref<number[]>
  notePointer: (event: PointerEvent) => void
  choose: (square: number) => void
}

/**
 * Lets a move on a large board be made in two steps: by two taps, or in Ultimate by two digits.
 * A finger has to aim wherever the Place button is on show, which is where squares are smaller than a fingertip.
 */
export function useAiming(
  props: BoardProps,
  play: (square: number) => void,
  hasPlaceButton: () => boolean,
): Aiming {
  const aimed = shallowRef<number>()
  const typedBoard = shallowRef<number>()
  const startAgain = (): void => (aimed.value = typedBoard.value = undefined)
  watch(() => props.position, startAgain)

  let needsAim = false
  function notePointer({ pointerType }: PointerEvent): void {
    needsAim = pointerType !== 'mouse' && hasPlaceButton()
  }

  function choose(square: number): void {
    // A move that cannot be made is reported at once, so that it is refused as usual.
    const canAim = !props.viewOnly && props.position.legal.includes(square)
    if (needsAim && canAim && aimed.value !== square) aimed.value = square
    else play(square)
    needsAim = false
  }

  const openBoards = computed(() =>
    typedBoard.value === undefined ? [...new Set(props.position.legal.map(boardOf))] : [typedBoard.value],
  )

  useGameKeys({
    Escape() {
      startAgain()
      return false
    },
    digit(digit, { repeat }) {
      const [only, another] = openBoards.value
      if (!props.position.smallBoards || only === undefined || digit === 0 || repeat) return
      if (another !== undefined) typedBoard.value = openBoards.value.find((board) => board === digit - 1)
      else {
        typedBoard.value = undefined
        play(squareAt(only, digit - 1))
      }
    },
  })

  return { aimed, openBoards, notePointer, choose }
}
