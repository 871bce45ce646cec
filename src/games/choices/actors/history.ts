import { useEventListener } from '@vueuse/core'
import { fromCallback } from 'xstate'
import { withReloadNote } from '#actors/reloadNote.ts'
import { SCREENS, type ChoicesEvent, type HistoryCommand, type Screen } from '#machines/choices/events.ts'

/** The screen that the current entry in the browser's history stands for. */
export function screenInHistory(): Screen | undefined {
  const entry = history.state as { choices?: unknown } | null
  return SCREENS.find((screen) => screen === entry?.choices)
}

/** Gives each screen behind the menu an entry in the browser's history, so that Back and Forward work. */
export const browserHistory = fromCallback<HistoryCommand>(({ sendBack, receive }) => {
  const isAtRoute = (): boolean => location.hash.startsWith('#/choices')
  // The game may run on behind another address, and coming back from there leaves it on the screen that it has reached.
  let wasAtRoute = isAtRoute()
  let openScreen = screenInHistory()
  // This is true from a call of `history.back()` until its `popstate`, which is not the player's doing.
  let isGoingBack = false

  function updateHistory(): void {
    const recorded = screenInHistory()
    if (isGoingBack || openScreen === recorded || !isAtRoute()) return
    if (openScreen)
      return history[recorded ? 'replaceState' : 'pushState'](withReloadNote({ choices: openScreen }), '')
    isGoingBack = true
    history.back()
  }

  function followHistory(): void {
    const isPlayersStep = wasAtRoute && !isGoingBack
    wasAtRoute = isAtRoute()
    if (!wasAtRoute) return
    if (isPlayersStep) sendBack({ type: 'MENU', goOnTo: screenInHistory() } satisfies ChoicesEvent)
    isGoingBack = false
    // The chart may have refused the event, as it does at the login.
    updateHistory()
  }

  receive(({ screen }) => {
    openScreen = screen ?? undefined
    updateHistory()
  })

  return useEventListener('popstate', followHistory)
})
