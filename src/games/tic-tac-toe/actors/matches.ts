import { fromCallback } from 'xstate'
import { openCollection } from '#actors/collection.ts'
import { parseMatch } from '#machines/tic-tac-toe/format.ts'
import type { InviteEvent } from '#machines/tic-tac-toe/match/invite.ts'
import {
  outranks,
  sharedId,
  type SharedMatch,
  type StoreCommand,
  type StoredCopy,
} from '#machines/tic-tac-toe/match/shared.ts'
import { FORMAT_VERSION } from '#machines/tic-tac-toe/save.ts'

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

    receive((command) => void store(command))
    return matches.watch((match) => sharedId(match) === id && report(match))
  },
)

/** Reports the stored matches, and again whenever another tab changes one. */
export const listMatches = fromCallback(({ sendBack }) => {
  async function report(): Promise<void> {
    const listed = (await matches.list()).map(({ item, at }) => ({ match: item, at }))
    sendBack({ type: 'LISTED', matches: listed } satisfies InviteEvent)
  }

  void report()
  return matches.watch(() => void report())
})
