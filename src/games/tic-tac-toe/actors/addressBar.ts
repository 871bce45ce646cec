import { useEventListener } from '@vueuse/core'
import { fromCallback } from 'xstate'
import { trimAddress } from '#actors/links.ts'
import { withReloadNote } from '#actors/reloadNote.ts'
import {
  formatAddress,
  parseAddress,
  TABLE,
  trailTo,
  type Address,
} from '#machines/tic-tac-toe/screens/address.ts'
import type { AddressCommand, ScreensEvent } from '#machines/tic-tac-toe/screens/setup.ts'

const CHART_ROUTE = '#/statechart'

/** The route and the query of the address, or undefined if that is another game's. */
function readLocation(): { route: string; query: string } | undefined {
  // The address of past games is not one to send, and may end in the punctuation of a player's name.
  const hash = location.hash.includes('?past&') ? location.hash : trimAddress(location.hash)
  const [, route = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(hash) ?? []
  if (route.startsWith(CHART_ROUTE)) return { route: CHART_ROUTE, query }
  return /^(#\/?(tic-tac-toe\/?)?)?$/.test(route) ? { route: '#/', query } : undefined
}

/** The app reports an address that cannot be read, as it does a bad link. */
function readScreen(query: string): Address {
  try {
    return parseAddress(query)
  } catch {
    return TABLE
  }
}

/** How many screens deep the present entry of the browser's history is. The table's is 0. */
const readDepth = (): number => (history.state as { depth?: number } | null)?.depth ?? 0

function write(method: 'pushState' | 'replaceState', route: string, address: Address, depth: number): void {
  const query = formatAddress(address)
  history[method](withReloadNote({ depth }), '', query ? `${route}?${query}` : route)
}

/**
 * Gives each screen an entry in the browser's history, on top of the screens behind it. Back therefore leads to the
 * table, also for someone who has arrived at a screen by its address.
 */
export const addressBar = fromCallback<AddressCommand>(({ sendBack, receive }) => {
  let shown: Address = TABLE
  // This is true from a call of `history.go()` until its `popstate`, which is not the player's doing.
  let isGoingBack = false

  function updateHistory(): void {
    const now = readLocation()
    if (!now || isGoingBack) return
    const trail = trailTo(shown)
    const depth = readDepth()
    if (now.route === CHART_ROUTE) return write('replaceState', now.route, shown, 0)
    if (depth >= trail.length) {
      isGoingBack = true
      return history.go(trail.length - 1 - depth)
    }
    // The table's address may hold a link, which the app takes out once it has been read.
    if (shown.screen === 'table' && readScreen(now.query).screen === 'table') return
    for (const [step, address] of trail.entries())
      if (step >= depth) write(step === depth ? 'replaceState' : 'pushState', now.route, address, step)
  }

  function followHistory(): void {
    const now = readLocation()
    const wasOwnStep = isGoingBack
    isGoingBack = false
    if (!now) return
    const address = readScreen(now.query)
    if (wasOwnStep) updateHistory()
    else if (formatAddress(address) !== formatAddress(shown))
      sendBack({ type: 'GO', address } satisfies ScreensEvent)
  }

  receive(({ address }) => {
    shown = address
    updateHistory()
  })
  const arrival = readScreen(readLocation()?.query ?? '')
  if (arrival.screen !== 'table') sendBack({ type: 'ARRIVE', address: arrival } satisfies ScreensEvent)
  return useEventListener('popstate', followHistory)
})
