import { fromCallback } from 'xstate'
import { openCollection } from '#actors/collection.ts'
import type { GameInput } from '#machines/core/game.ts'
import { parseMatch } from '#machines/tic-tac-toe/format.ts'
import type { InviteEvent } from '#machines/tic-tac-toe/match/invite.ts'
import {
  outranks,
  sharedId,
  type SharedMatch,
  type StoreCommand,
  type StoredCopy,
} from '#machines/tic-tac-toe/match/shared.ts'
import { DEFAULT_SETTINGS } from '#machines/tic-tac-toe/match/settings.ts'
import { FORMAT_VERSION, type TicTacToeSave } from '#machines/tic-tac-toe/save.ts'
import { noteLeaving, noteSeat, seatNotes } from '../live/seatNotes.ts'

/** The latest known state of each of this browser's matches with a friend, whichever tab played it. */
export const matches = openCollection({
  name: 'matches',
  version: FORMAT_VERSION,
  limit: 100,
  parse: parseMatch,
})

/** Stores the open match, unless another tab's copy outranks it, and reports the copies of other tabs. */
export const matchStorage = fromCallback<StoreCommand, { id: string }>(
  ({ input: { id }, sendBack, receive }) => {
    const report = (match: SharedMatch): void => sendBack({ type: 'STORED_COPY', match } satisfies StoredCopy)

    async function store({ match }: StoreCommand): Promise<void> {
      const stored = await matches.find(id)
      if (stored && outranks(stored, match)) report(stored)
      else await matches.keep(id, match)
    }

    receive((command) => {
      if (command.match.kind === 'live') noteSeat(command.match)
      void store(command)
    })
    const stopWatching = matches.watch((match) => sharedId(match) === id && report(match))
    return () => {
      stopWatching()
      noteLeaving(id)
    }
  },
)

/** After a reload that storage did not outlive, takes up the seats that the tab noted, and goes back to the open one. */
export async function resumeNotedSeats(input: GameInput<TicTacToeSave>): Promise<GameInput<TicTacToeSave>> {
  const { seats, isOpen } = seatNotes()
  for (const seat of seats)
    if (!(await matches.find(sharedId(seat)))) await matches.keep(sharedId(seat), seat)
  const match = seats.at(-1)
  if (match?.kind !== 'live') return input

  // The player's name has gone with the rest, but the room has it.
  const { settings = DEFAULT_SETTINGS, progress = null } = input.save ?? {}
  const name = settings.names[0] || (match.mark && match.room.names[match.mark]) || ''
  const named = { ...settings, names: [name, settings.names[1]] as const }
  const save: TicTacToeSave = isOpen
    ? { settings: { ...named, board: match.room.board, opponent: 'friend' }, progress: { match } }
    : { settings: named, progress }
  return { ...input, save }
}

/** Reports the stored matches, and again whenever another tab changes one. */
export const listMatches = fromCallback(({ sendBack }) => {
  async function report(): Promise<void> {
    const listed = (await matches.list()).map(({ item, at }) => ({ match: item, at }))
    sendBack({ type: 'LISTED', matches: listed } satisfies InviteEvent)
  }

  void report()
  return matches.watch(() => void report())
})
