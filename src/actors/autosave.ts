import { fromCallback, type AnyMachineSnapshot, type EventObject } from 'xstate'
import { loadedGame } from '#games/registry.ts'
import type { AppEvent, OpenGame } from '#machines/app/events.ts'
import type { ProfileEvent, Save } from '#machines/core/game.ts'
import {
  changedFields,
  toFields,
  toProfile,
  type Profile,
  type StoredFields,
} from '#machines/core/profile.ts'
import type { StoredResult } from '#machines/core/records.ts'
import { watchFields, withOwner } from '#storage/fields.ts'
import { ownSlot } from '#storage/saves.ts'
import { watchSummary } from '#storage/summaries.ts'
import { store, unstored } from '#storage/writes.ts'

/**
 * Keeps the open game and storage in step. After every change it stores the tab's round, the fields of the person's
 * profile that changed and any result, together. It also tells the game and the app what other tabs change.
 */
export const autosave = fromCallback<EventObject, OpenGame>(({ input: { id, actor }, sendBack }) => {
  const game = loadedGame(id)
  const { version, profile: profileFormat } = game.format

  function split(snapshot: AnyMachineSnapshot): { round: Save; text: string; profile: Profile } {
    const save = game.toSave(snapshot)
    const round = profileFormat?.insert(save, {}) ?? save
    return { round, text: JSON.stringify(round), profile: profileFormat?.extract(save) ?? {} }
  }

  let saved = split(actor.getSnapshot())
  let results = new Map<string, StoredResult>()

  function storeChanges(snapshot: AnyMachineSnapshot): void {
    const now = split(snapshot)
    const stamp = { version, at: Date.now() }
    const fields = withOwner(id, toFields(changedFields(saved.profile, now.profile), stamp))
    const saves = now.text === saved.text ? undefined : new Map([[ownSlot(id), { ...stamp, ...now.round }]])
    if (saves || fields.size + results.size > 0) void store({ saves, fields, results })
    saved = now
    results = new Map()
  }

  function applyFields(fields: StoredFields): void {
    if (!profileFormat) return
    const save = profileFormat.insert(saved.round, toProfile(fields, saved.profile))
    // This is stored already, so the game taking it up must not count as a change.
    saved = { ...saved, profile: profileFormat.extract(save) }
    const event: ProfileEvent<Save> = { type: 'PROFILE', save }
    actor.send(event)
  }

  function reportSummary(summary: unknown): void {
    sendBack({ type: 'SUMMARY', summary, unstoredResults: unstored.results.size } satisfies AppEvent)
  }

  const subscriptions = [
    // A chart emits a result just before it reports the snapshot that holds the last move.
    actor.on('result', ({ id: resultId, data }) =>
      results.set(resultId, { id: resultId, game: id, version, at: Date.now(), data }),
    ),
    // The app's chart handles a crash.
    actor.subscribe({ next: storeChanges, error: () => undefined }),
    { unsubscribe: watchFields(id, applyFields) },
    { unsubscribe: watchSummary(id, game.statistics, reportSummary) },
  ]
  if (game.shareRound) subscriptions.push({ unsubscribe: game.shareRound(actor) })
  return () => subscriptions.forEach((each) => each.unsubscribe())
})
