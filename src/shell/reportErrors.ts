import { useEventListener } from '@vueuse/core'
import type { App } from 'vue'
import type { AppActor } from '#machines/app/machine.ts'

const loadFailures = new WeakSet<Error>()

/** Whether an error only says that a lazy part of the app could not be fetched. */
export const isLoadFailure = (error: unknown): boolean => error instanceof Error && loadFailures.has(error)

/** Sends the app's chart an event when a chunk cannot be fetched, and when a view throws. */
export function reportErrors(page: App, actor: AppActor): void {
  useEventListener('vite:preloadError', ({ payload }) => {
    loadFailures.add(payload)
    actor.send({ type: 'PROBLEM', problem: { code: 'loadFailed' } })
  })
  page.config.errorHandler = (error) => {
    if (isLoadFailure(error)) return
    console.error(error)
    actor.send({ type: 'CRASH', error })
  }
}
