import { computed, onScopeDispose, reactive, shallowRef, type ComputedRef, type ShallowRef } from 'vue'
import { IS_UPRIGHT, type DockLengths } from './useRoomInPage.ts'

/** The least and the most of the window that the dock takes, in per cent. */
export const [SMALLEST, LARGEST] = [20, 90]

type Side = keyof DockLengths

const storageKey = (side: Side): string => `crosshatch-visualizer.${side}`

const limit = (share: number): number => Math.min(LARGEST, Math.max(SMALLEST, share))

function recall(side: Side): number | undefined {
  try {
    const share = Number(sessionStorage.getItem(storageKey(side)))
    return share > 0 ? limit(share) : undefined
  } catch {
    return undefined
  }
}

export interface DockSize {
  isUpright: ShallowRef<boolean>
  lengths: ComputedRef<DockLengths>
  /** How much of the window the dock takes, in per cent. */
  share: ComputedRef<number>
  resize: (share: number) => void
}

/** The size that the person gave the dock, which lasts through a reload of the tab. */
export function useDockSize(): DockSize {
  const query = matchMedia(IS_UPRIGHT)
  const isUpright = shallowRef(query.matches)
  const follow = (): void => void (isUpright.value = query.matches)
  query.addEventListener('change', follow)
  onScopeDispose(() => query.removeEventListener('change', follow))

  const shares = reactive({ width: recall('width') ?? 42, height: recall('height') ?? 60 })
  const side = computed((): Side => (isUpright.value ? 'height' : 'width'))

  function resize(share: number): void {
    shares[side.value] = limit(share)
    try {
      sessionStorage.setItem(storageKey(side.value), String(shares[side.value]))
    } catch {
      // Where storage is forbidden, the size lasts until the page is left.
    }
  }

  return {
    isUpright,
    lengths: computed(() => ({ width: `max(360px, ${shares.width}vw)`, height: `${shares.height}dvh` })),
    share: computed(() => shares[side.value]),
    resize,
  }
}
