import type { Headcount } from './news.ts'

export const NOBODY: Headcount = { X: 0, O: 0, watchers: 0 }

export const addHeadcounts = (a: Headcount, b: Headcount): Headcount => ({
  X: a.X + b.X,
  O: a.O + b.O,
  watchers: a.watchers + b.watchers,
})

const isSame = (a: Headcount, b: Headcount): boolean =>
  a.X === b.X && a.O === b.O && a.watchers === b.watchers

/** Who is connected to the other instances. Each report lapses unless it is repeated, as its instance may have died. */
export class RemotePresence {
  readonly #rooms = new Map<string, Map<string, { headcount: Headcount; heardAt: number }>>()

  count(room: string): Headcount {
    const reports = [...(this.#rooms.get(room)?.values() ?? [])]
    return reports.map(({ headcount }) => headcount).reduce(addHeadcounts, NOBODY)
  }

  /** Returns whether the report changes anything. */
  record(room: string, instance: string, headcount: Headcount): boolean {
    const reports = this.#rooms.get(room) ?? new Map<string, { headcount: Headcount; heardAt: number }>()
    const before = reports.get(instance)?.headcount ?? NOBODY
    if (isSame(headcount, NOBODY)) reports.delete(instance)
    else reports.set(instance, { headcount, heardAt: performance.now() })
    if (reports.size > 0) this.#rooms.set(room, reports)
    else this.#rooms.delete(room)
    return !isSame(before, headcount)
  }

  /** Drops the reports that are too old, and yields their rooms. */
  *expire(maxAgeMs: number): Generator<string> {
    for (const [room, reports] of this.#rooms)
      for (const [instance, { heardAt }] of reports)
        if (performance.now() - heardAt > maxAgeMs && this.record(room, instance, NOBODY)) yield room
  }
}
