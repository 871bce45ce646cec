import { inject, shallowRef, type InjectionKey, type Ref } from 'vue'

/** The app's offer to bring back the round that New game or End play has just erased. */
export interface Restore {
  canRestore: Readonly<Ref<boolean>>
  restore: () => void
  /** Whether Undo has started this game. Whatever had the focus went with the view before. */
  isRestored: boolean
}

/** GameProvider.vue provides the offer under this key. */
export const RESTORE: InjectionKey<Restore> = Symbol('restore')

/** A view that is only there to be looked at has no such offer. */
export const useRestore = (): Restore =>
  inject(RESTORE, { canRestore: shallowRef(false), restore: () => undefined, isRestored: false })
