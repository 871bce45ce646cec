import { fromCallback } from 'xstate'
import type { AppEvent, PersistenceCommand } from '#machines/app/events.ts'
import { openDatabase } from '#storage/database.ts'
import { loadPreferences, savePreferences } from '#storage/preferences.ts'
import { tabStorage } from '#storage/tab.ts'

/** Opens the browser's storage, reports its problems, and keeps the app's own settings in it. */
export const persistence = fromCallback<PersistenceCommand>(({ sendBack, receive }) => {
  const send: (event: AppEvent) => void = sendBack

  void openDatabase((problem) => send({ type: 'PROBLEM', problem }))
    .then(loadPreferences)
    .then((preferences) => send({ type: 'STORAGE_READY', preferences }))
  if (tabStorage.get('chart')) send({ type: 'TOGGLE_CHART' })

  receive((command) => {
    if (command.type === 'SAVE_PREFERENCES') void savePreferences(command.preferences)
    else tabStorage.set('chart', command.isShown ? 'shown' : '')
  })
})
