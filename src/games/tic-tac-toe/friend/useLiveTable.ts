import { computed, defineAsyncComponent, shallowRef, watchEffect, type Component, type Ref } from 'vue'
import { useTicTacToe } from '../useTicTacToe.ts'

type LiveTable = typeof import('./liveTable.ts')

const loaded = shallowRef<LiveTable>()
const load = async (): Promise<LiveTable> => (loaded.value = await import('./liveTable.ts'))

export const livePart = (name: keyof LiveTable): Component =>
  defineAsyncComponent(() => load().then((parts: Record<keyof LiveTable, Component>) => parts[name]))

/** The parts that a live match puts on the table. It is undefined in any other game, and until they have arrived. */
export function useLiveTable(): Readonly<Ref<LiveTable | undefined>> {
  const { snapshot } = useTicTacToe()
  const isLive = computed(() => snapshot.value.context.round.match?.kind === 'live')
  // A chunk that fails to load is reported by the shell.
  watchEffect(() => void (isLive.value && load().catch(console.error)))
  return computed(() => (isLive.value ? loaded.value : undefined))
}
