import { useEventListener } from '@vueuse/core'
import { holdReloads, reloadHolds } from '#actors/holds.ts'

useEventListener('beforeunload', (event) => {
  if (reloadHolds.size > 0) event.preventDefault()
})

/**
 * Work that the server does not have, kept while its chart is stopped: when a login expires, or another game opens.
 * It is only in memory, so while there is any, an update waits and the browser asks before it leaves the page.
 */
export class UnsavedWork<Work> {
  private readonly kept = new Map<string, Work>()
  private release?: () => void

  get(key: string): Work | undefined {
    return this.kept.get(key)
  }

  set(key: string, work: Work | undefined): void {
    if (work === undefined) this.kept.delete(key)
    else this.kept.set(key, work)
    if (this.kept.size > 0) this.release ??= holdReloads()
    else {
      this.release?.()
      this.release = undefined
    }
  }
}
