import { onScopeDispose, shallowRef, triggerRef, type ShallowRef } from 'vue'
import type { Recording } from '../recorder/track.ts'

/** The panel follows an event at once, but then rests for this long, so that a flood cannot slow the page down. */
const REST_MS = 120

interface Changes {
  /** This is triggered when any actor has changed. */
  snapshots: ShallowRef<Recording>
  /** This is triggered when a log has changed too, which a tick does not cause. */
  logs: ShallowRef<Recording>
}

/** Makes a recording reactive. */
export function useChanges(recording: Recording): Changes {
  const [snapshots, logs] = [shallowRef(recording), shallowRef(recording)]
  let waiting: 'nothing' | 'ticks' | 'events' = 'nothing'
  let rest: ReturnType<typeof setTimeout> | undefined

  function refresh(): void {
    rest = undefined
    if (waiting === 'nothing') return
    if (waiting === 'events') triggerRef(logs)
    triggerRef(snapshots)
    waiting = 'nothing'
    rest = setTimeout(refresh, REST_MS)
  }

  const unsubscribe = recording.subscribe?.(({ isLogged }) => {
    waiting = isLogged || waiting === 'events' ? 'events' : 'ticks'
    // The rest of the events that this one sets off come first.
    rest ??= setTimeout(refresh)
  })
  onScopeDispose(() => {
    unsubscribe?.()
    clearTimeout(rest)
  })

  return { snapshots, logs }
}
