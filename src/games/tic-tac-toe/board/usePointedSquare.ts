import { shallowRef, type Ref } from 'vue'
import type { BoardProps } from './position.ts'

interface PointedSquare {
  pointed: Readonly<Ref<number | undefined>>
  /** For `v-on` on the board. */
  listeners: Record<string, (event: PointerEvent) => void>
}

/** The square that the mouse is over or the keyboard is on, whichever came to one last. */
export function usePointedSquare(props: BoardProps): PointedSquare {
  const pointed = shallowRef<number>()
  const forget = (): void => (pointed.value = undefined)

  function pointAt(target: EventTarget | null, selector: string): void {
    const name = target instanceof Element && target.closest(selector)?.getAttribute('data-square')
    pointed.value = name ? props.position.layout.names.indexOf(name) : undefined
  }

  return {
    pointed,
    listeners: {
      pointerover: ({ pointerType, target }) => pointerType !== 'touch' && pointAt(target, '[data-square]'),
      focusin: ({ target }) => pointAt(target, '[data-square]:focus-visible'),
      pointerleave: forget,
      focusout: forget,
    },
  }
}
