import { computed, onErrorCaptured, shallowRef, type Ref } from 'vue'
import type { Settings } from '#machines/tic-tac-toe/players.ts'
import { losesMoves } from '#machines/tic-tac-toe/round.ts'
import { useTicTacToe } from '../useTicTacToe.ts'

interface SettingsControls {
  /** What the controls show. It includes the pending changes, so declining them puts a control back. */
  settings: Readonly<Ref<Settings>>
  /** The changes that wait for the player's answer. Show `ChangeQuestion` while there are any. */
  pending: Ref<Partial<Settings> | undefined>
  configure: (changes: Partial<Settings>) => void
}

/** Changes the settings at once, unless that would lose moves. */
export function useSettings(): SettingsControls {
  const { snapshot, send } = useTicTacToe()
  const pending = shallowRef<Partial<Settings>>()
  // A question that cannot be fetched counts as declined.
  onErrorCaptured(() => (pending.value = undefined))

  return {
    settings: computed(() => ({ ...snapshot.value.context.settings, ...pending.value })),
    pending,
    configure(changes) {
      pending.value = losesMoves(snapshot.value.context, changes) ? changes : undefined
      if (!pending.value) send({ type: 'CONFIGURE', settings: changes })
    },
  }
}
