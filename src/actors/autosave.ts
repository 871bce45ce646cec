import { fromCallback, type EventObject } from 'xstate'
import { loadedGame } from '#games/registry.ts'
import type { AppEvent, OpenGame } from '#machines/app/events.ts'
import { addResult, retryResults, watchResults } from '#storage/results.ts'
import { putSave } from '#storage/saves.ts'
import { summarise } from '#storage/summaries.ts'

/** Saves the open game after every change, stores its results, and reports its statistics to the app. */
export const autosave = fromCallback<EventObject, OpenGame>(({ input: { id, actor }, sendBack }) => {
  const game = loadedGame(id)
  const { format, ledger } = game

  let lastSaved = JSON.stringify(game.toSave(actor.getSnapshot()))
  const snapshots = actor.subscribe({
    next(snapshot) {
      const save = game.toSave(snapshot)
      const text = JSON.stringify(save)
      if (text === lastSaved) return
      lastSaved = text
      void putSave(id, format, save).then((isStored) => isStored && retryResults())
    },
    // The app's chart handles a crash.
    error: () => undefined,
  })

  const results = actor.on('result', (result) =>
    addResult({ id: result.id, game: id, version: format.version, at: Date.now(), data: result.data }),
  )

  function reportSummary(): void {
    void summarise(id, ledger).then((summary) => sendBack({ type: 'SUMMARY', summary } satisfies AppEvent))
  }
  const stopWatching = watchResults(reportSummary)
  reportSummary()

  return () => {
    snapshots.unsubscribe()
    results.unsubscribe()
    stopWatching()
  }
})
