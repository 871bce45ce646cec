/**
 * Each tab saves a game in a slot of its own. A Web Lock, held for as long as the tab lives, keeps other
 * tabs out of it; sessionStorage brings the tab back to it after a reload.
 */

/** How long a reloaded page waits for the page before it to let go. */
const HANDOVER_MS = 700

const held = new Set<string>()

/** False on plain http, where no tab can tell whether another is still open. */
export const canLock = 'locks' in navigator

export async function lockSlot(slot: string, wait = false): Promise<boolean> {
  if (!canLock || held.has(slot)) return true
  return new Promise((resolve) => {
    navigator.locks
      .request(
        `crosshatch/${slot}`,
        wait ? { signal: AbortSignal.timeout(HANDOVER_MS) } : { ifAvailable: true },
        (lock) => {
          resolve(lock !== null)
          if (!lock) return undefined
          held.add(slot)
          return new Promise(() => undefined)
        },
      )
      .catch(() => resolve(false))
  })
}

/** Whether no open tab holds a slot. Without locks that cannot be known, and every slot counts as free. */
export async function isSlotFree(slot: string): Promise<boolean> {
  if (!canLock) return true
  const { held: locks = [] } = await navigator.locks.query()
  return !locks.some(({ name }) => name === `crosshatch/${slot}`)
}
