import * as v from 'valibot'
import { openReloadNote } from '#actors/reloadNote.ts'
import { sharedMatchSchema } from '#machines/tic-tac-toe/match/schema.ts'
import { sharedId, type SharedMatch } from '#machines/tic-tac-toe/match/shared.ts'

// A seat whose token is lost is lost for good, so a tab with no storage notes its live matches where a reload finds them.

interface SeatNotes {
  /** The one that was on the table last comes last. */
  seats: SharedMatch[]
  /** Whether that one is on the table still. */
  isOpen: boolean
}

const note = openReloadNote<SeatNotes>(v.object({ seats: v.array(sharedMatchSchema), isOpen: v.boolean() }))

export const seatNotes = (): SeatNotes => note.get() ?? { seats: [], isOpen: false }

/** Notes the latest state of the match that is on the table. */
export function noteSeat(match: SharedMatch): void {
  const others = seatNotes().seats.filter((seat) => sharedId(seat) !== sharedId(match))
  note.set({ seats: [...others, match], isOpen: true })
}

/** Notes that a match has left the table. Its seat stays, for the invitation to lead back to. */
export function noteLeaving(id: string): void {
  const { seats } = seatNotes()
  if (seats.map(sharedId).at(-1) === id) note.set({ seats, isOpen: false })
}
