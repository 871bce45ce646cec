import { useDebounceFn } from '@vueuse/core'
import { fromCallback } from 'xstate'
import type { AppEvent, PersistenceCommand } from '#machines/app/events.ts'
import { openDatabase } from '#storage/database.ts'
import { replayJournal } from '#storage/journal.ts'
import { loadPreferences, savePreferences, watchPreferences } from '#storage/preferences.ts'
import { tabStorage } from '#storage/tab.ts'
import { storeWaiting } from '#storage/writes.ts'

/** How long a closed connection is left before it is tried again, if nothing needs it sooner. */
const REOPEN_MS = 1000

/** Opens the browser's storage, reports its problems, and keeps the app's preferences in step with it. */
export const persistence = fromCallback<PersistenceCommand>(({ sendBack, receive }) => {
  const send: (event: AppEvent) => void = sendBack
  const storeSoon = useDebounceFn(storeWaiting, REOPEN_MS)

  void openDatabase({
    onProblem: (problem) => send({ type: 'PROBLEM', problem }),
    onRecovery: () => send({ type: 'STORAGE_RECOVERED' }),
    onClosed: () => void storeSoon(),
  })
    .then(replayJournal)
    .then(loadPreferences)
    .then((preferences) => send({ type: 'STORAGE_READY', preferences }))
  if (tabStorage.get('chart')) send({ type: 'TOGGLE_CHART' })

  receive((command) => {
    if (command.type === 'SAVE_PREFERENCES') void savePreferences(command.preferences)
    else tabStorage.set('chart', command.isShown ? 'shown' : '')
  })

  return watchPreferences((preferences) => send({ type: 'PREFERENCES_CHANGED', preferences }))
})
