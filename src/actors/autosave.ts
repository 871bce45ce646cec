import { fromCallback, type EventObject } from 'xstate'
import { loadedGame } from '#games/registry.ts'
import type { AppEvent, OpenGame } from '#machines/app/events.ts'
import type { Emitted, ProfileEvent, Save } from '#machines/core/game.ts'
import {
  changedFields,
  toFields,
  toProfile,
  type Profile,
  type StoredFields,
} from '#machines/core/profile.ts'
import type { StoredResult } from '#machines/core/records.ts'
import { watchFields, withOwner } from '#storage/fields.ts'
import { ownSlot, separateProfile } from '#storage/saves.ts'
import { watchSummary } from '#storage/summaries.ts'
import { store, unstored } from '#storage/writes.ts'
import { followDescendants } from './descendants.ts'

/**
 * Keeps the open game and storage in step. After every change it stores the tab's round, the fields of the person's
 * profile that changed and any result, together. It also tells the game and the app what other tabs change.
 */
export const autosave = fromCallback<EventObject, OpenGame>(({ input: { id, actor }, sendBack }) => {
  const game = loadedGame(id)
  const { version, profile: profileFormat } = game.format

  function split(): { round: Save; text: string; profile: Profile } {
    const { round, profile } = separateProfile(game.format, game.toSave(actor.getSnapshot()))
    return { round, text: JSON.stringify(round), profile }
  }

  let saved = split()
  let results = new Map<string, StoredResult>()
  let isDue = false

  function storeChanges(): void {
    isDue = false
    if (actor.getSnapshot().status !== 'active') return
    const now = split()
    const stamp = { version, at: Date.now() }
    const fields = withOwner(id, toFields(changedFields(saved.profile, now.profile), stamp))
    const saves = now.text === saved.text ? undefined : new Map([[ownSlot(id), { ...stamp, ...now.round }]])
    if (saves || fields.size + results.size > 0) void store({ saves, fields, results })
    saved = now
    results = new Map()
  }

  /** One event can pass through several actors, so the save waits until all of them have dealt with it. */
  function storeSoon(): void {
    if (!isDue) queueMicrotask(storeChanges)
    isDue = true
  }

  function noteResult(event: Emitted): void {
    if (event.type === 'result')
      results.set(event.id, { id: event.id, game: id, version, at: Date.now(), data: event.data })
  }

  function applyFields(fields: StoredFields): void {
    if (!profileFormat) return
    const save = profileFormat.insert(saved.round, toProfile(fields, saved.profile))
    // This is stored already, so the game taking it up must not count as a change.
    saved = { ...saved, profile: profileFormat.extract(save) }
    const event: ProfileEvent<Save> = { type: 'PROFILE', save }
    const owner = game.profileActor?.(actor.getSnapshot()) ?? actor
    owner.send(event)
  }

  function reportSummary(summary: unknown): void {
    sendBack({ type: 'SUMMARY', summary, unstoredResults: unstored.results.size } satisfies AppEvent)
  }

  const stops = [
    followDescendants(actor, { onChange: storeSoon, onEmitted: noteResult }),
    watchFields(id, applyFields),
    watchSummary(id, game.statistics, reportSummary),
  ]
  return () => {
    if (isDue) storeChanges()
    stops.forEach((stop) => stop())
  }
})
