import { computed, shallowRef, watchEffect, type Ref } from 'vue'
import { useCoach } from '../useTicTacToe.ts'
import type { ShownHint } from './advice.ts'

/** The coach's hint in words, once there is one. Its vocabulary is fetched when a hint is first asked for. */
export function useHint(): Readonly<Ref<ShownHint | undefined>> {
  const { coach } = useCoach()
  const advice = shallowRef<typeof import('./advice.ts')>()
  watchEffect(() => {
    // A chunk that fails to load is reported by the shell.
    if (coach.value.matches('hinting'))
      import('./advice.ts').then((loaded) => (advice.value = loaded), console.error)
  })
  return computed(() => advice.value?.presentHint(coach.value))
}
