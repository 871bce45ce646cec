import { computed, onBeforeUnmount, type Ref } from 'vue'
import type { Settings } from '#machines/tic-tac-toe/match/settings.ts'
import { useMatchActor, useTicTacToe } from '../useTicTacToe.ts'

interface SettingsControls {
  /** What the controls show. It includes the pending changes, so declining them puts a control back. */
  settings: Readonly<Ref<Settings>>
  /** The changes that the match is asking the player about. Show `ChangeQuestion` while there are any. */
  pending: Readonly<Ref<Partial<Settings> | undefined>>
  configure: (changes: Partial<Settings>) => void
  confirm: () => void
  cancel: () => void
}

/** The settings, for a dialog that changes them. A question that is still open as the dialog goes counts as declined. */
export function useSettings(): SettingsControls {
  const { send } = useTicTacToe()
  const match = useMatchActor()
  const pending = computed(() => match.snapshot.value.context.question?.settings)
  const cancel = (): void => pending.value && match.send({ type: 'CANCEL' })
  onBeforeUnmount(cancel)

  return {
    settings: computed(() => ({ ...match.snapshot.value.context.settings, ...pending.value })),
    pending,
    configure: (settings) => send({ type: 'CONFIGURE', settings }),
    confirm: () => match.send({ type: 'CONFIRM' }),
    cancel,
  }
}
