import { watch, type Ref } from 'vue'
import { ENTRANCES, PLACES, type Place } from '#machines/choices/context.ts'
import type { ChoicesEvent, ChoicesSnapshot } from '#machines/choices/machine.ts'
import { useWindowEvent } from '#ui/listen.ts'

export const placeInHistory = (): Place | undefined =>
  PLACES.find((place) => place === (history.state as { choices?: unknown } | null)?.choices)

/** Gives each screen behind the menu an entry in the browser's history, so that Back and Forward work. */
export function useBrowserBack(
  snapshot: Readonly<Ref<ChoicesSnapshot>>,
  send: (event: ChoicesEvent) => void,
): void {
  const route = location.hash.split('?')[0] ?? ''
  let isRewinding = false

  function record(): void {
    const isBetween = snapshot.value.matches('connecting') || snapshot.value.matches({ inside: 'goodbye' })
    if (isRewinding || isBetween || !location.hash.startsWith(route)) return
    const place = PLACES.find((inside) => snapshot.value.matches({ inside }))
    const recorded = placeInHistory()
    if (place === recorded) return
    if (place) return history[recorded ? 'replaceState' : 'pushState']({ choices: place }, '')
    isRewinding = true
    history.back()
  }

  watch(snapshot, record, { immediate: true })
  useWindowEvent('popstate', () => {
    if (!location.hash.startsWith(route)) return
    const place = placeInHistory()
    if (!isRewinding) send({ type: place ? ENTRANCES[place] : 'MENU' })
    isRewinding = false
    record()
  })
}
