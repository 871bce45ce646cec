import { fromCallback } from 'xstate'
import { gameRoute, toGameId } from '#games/registry.ts'
import type { AppEvent, Destination, RouteCommand } from '#machines/app/events.ts'

/** Reads an address such as `#/wheel` or `#/?moves=5,1`. */
export function readAddress(hash: string): Destination {
  const game = toGameId(/^#\/([\w-]+)\/?(\?|$)/.exec(hash)?.[1])
  const link = /^#\/?[\w-]*\/?\?(.+)/s.exec(hash)?.[1]
  return { game, link }
}

/** The address bar. It reports where the player goes, and drops a link from the address once it is used. */
export const route = fromCallback<RouteCommand>(({ sendBack, receive }) => {
  let reported = location.hash

  /** Leaves only the game's own route in the address, so that an unknown one reads as home. */
  function tidy(): void {
    // An address that has changed again is about to be reported, and must not be overwritten.
    if (reported === '' || location.hash !== reported) return
    reported = gameRoute(readAddress(reported).game)
    history.replaceState(history.state, '', reported)
  }

  function report(): void {
    reported = location.hash
    const destination = { ...readAddress(reported), skipSplash: true }
    if (!destination.link) tidy()
    sendBack({ type: 'NAVIGATE', destination } satisfies AppEvent)
  }

  if (!readAddress(reported).link) tidy()
  receive(tidy)

  addEventListener('hashchange', report)
  return () => removeEventListener('hashchange', report)
})
