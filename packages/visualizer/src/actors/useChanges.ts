import { onScopeDispose, shallowRef, triggerRef, type ShallowRef } from 'vue'
import type { Recording } from '../recorder/track.ts'

/**
 * After a quiet spell the panel follows this many events at once, with no timer that a test's clock could hold up. Then it
 * rests between refreshes, so that a flood cannot slow the page down.
 */
const PROMPT_REFRESHES = 20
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
  let hadChanges = false
  let promptLeft = PROMPT_REFRESHES

  function refresh(): void {
    if (waiting === 'events') triggerRef(logs)
    if (waiting !== 'nothing') triggerRef(snapshots)
    waiting = 'nothing'
  }

  function endRest(): void {
    if (!hadChanges) promptLeft = PROMPT_REFRESHES
    rest = hadChanges ? setTimeout(endRest, REST_MS) : undefined
    hadChanges = false
    refresh()
  }

  const unsubscribe = recording.subscribe?.(({ isLogged }) => {
    // The rest of the events that this one sets off come first.
    if (isLogged && waiting !== 'events' && promptLeft-- > 0) queueMicrotask(refresh)
    waiting = isLogged || waiting === 'events' ? 'events' : 'ticks'
    hadChanges = true
    rest ??= setTimeout(endRest, REST_MS)
  })
  onScopeDispose(() => {
    unsubscribe?.()
    clearTimeout(rest)
  })

  return { snapshots, logs }
}
