import { computed, shallowRef, watchEffect, type Ref } from 'vue'
import { useCoach } from '../useTicTacToe.ts'
import type { ShownHint } from './advice.ts'

/** The coach's hint in words, once there is one. Its vocabulary is fetched when a hint is first asked for. */
export function useHint(): Readonly<Ref<ShownHint | undefined>> {
  const { coach } = useCoach()
  const advice = shallowRef<typeof import('./advice.ts')>()
  watchEffect(async () => {
    if (coach.value.matches('hinting')) advice.value = await import('./advice.ts')
  })
  return computed(() => advice.value?.presentHint(coach.value))
}
