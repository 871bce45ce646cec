import { fromCallback, fromPromise, type EventObject } from 'xstate'
import { loadedGame } from '#games/registry.ts'
import type { AppEvent, ErasedRound, LoadedGame, OpenGame } from '#machines/app/events.ts'
import type { ClearCommand, RoundStatus } from '#machines/core/game.ts'
import { revertedFields, toFields, toProfile } from '#machines/core/profile.ts'
import { withOwner } from '#storage/fields.ts'
import { loadProfile, ownSlot, separateProfile } from '#storage/saves.ts'
import { store } from '#storage/writes.ts'
import { followDescendants } from './descendants.ts'
import { prepareGame } from './games.ts'

// These let the app undo New game and End play for any game, by way of the game's save.

function roundStatus({ id, actor }: OpenGame): RoundStatus {
  const game = loadedGame(id)
  const snapshot = actor.getSnapshot()
  if (game.roundStatus) return game.roundStatus(snapshot)
  if (game.unsavedRound?.(snapshot)) return 'unfinished'
  return !snapshot.matches('goodbye') && game.format.isUnderWay(game.toSave(snapshot))
    ? 'unfinished'
    : 'blank'
}

export const clearGame = fromPromise<ErasedRound | null, { game: OpenGame; command: ClearCommand }>(
  ({ input: { game, command } }) => {
    const { id, actor } = game
    const definition = loadedGame(id)
    const before = roundStatus(game) === 'unfinished' ? definition.toSave(actor.getSnapshot()) : null
    const unsavedRound = definition.unsavedRound?.(actor.getSnapshot())
    const recipient = definition.menuActor?.(actor.getSnapshot()) ?? actor
    recipient.send(command)
    return Promise.resolve(before && { before, unsavedRound, after: definition.toSave(actor.getSnapshot()) })
  },
)

export const watchRound = fromCallback<EventObject, OpenGame>(({ input: game, sendBack }) => {
  function check(): void {
    if (roundStatus(game) !== 'blank') sendBack({ type: 'PLAYED_ON' } satisfies AppEvent)
  }

  // A game may have kept its round, as when New game only closed a screen in front of it.
  check()
  return followDescendants(game.actor, { onChange: check })
})

/** Erasing a round can also change the person's profile, as when it ends a streak, and that is taken back too. */
export const restoreGame = fromPromise<LoadedGame, { id: string; erased: ErasedRound }>(
  async ({ input: { id, erased } }) => {
    const { format } = loadedGame(id)
    const [before, after] = [separateProfile(format, erased.before), separateProfile(format, erased.after)]
    const now = toProfile((await loadProfile(id, format)).fields)
    const stamp = { version: format.version, at: Date.now() }
    await store({
      saves: new Map([[ownSlot(id), { ...stamp, ...before.round }]]),
      fields: withOwner(id, toFields(revertedFields(before.profile, after.profile, now), stamp)),
    })
    return prepareGame(id, erased.unsavedRound)
  },
)
