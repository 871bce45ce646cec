import { useEventListener } from '@vueuse/core'
import { fromCallback } from 'xstate'
import { gameRoute, toGameId } from '#games/registry.ts'
import type { AppEvent, Destination, RouteCommand } from '#machines/app/events.ts'
import { tabStorage } from '#storage/tab.ts'
import { setKeptLink } from './keptLink.ts'
import { isOnlyTracking, trimAddress } from './links.ts'

const CHART = 'statechart'

/** The route's name, which is empty for home, and any link. It is undefined for a route that this version lacks. */
function splitAddress(hash: string): { name: string; link?: string } | undefined {
  const [whole, name = '', link] = /^#?\/?([\w-]*)\/?(?:\?(.+)?)?$/s.exec(trimAddress(hash)) ?? []
  const isKnown = whole !== undefined && ['', CHART, toGameId(name)].includes(name)
  return isKnown ? { name, link } : undefined
}

/** Reads an address such as `#/wheel` or `#/?moves=5,1`. `#/statechart` names no game, and keeps the open one. */
export function readAddress(hash: string, openGame = tabStorage.get('game') ?? ''): Destination {
  const { name, link } = splitAddress(hash) ?? {}
  return name === CHART ? { game: toGameId(openGame), link, isChart: true } : { game: toGameId(name), link }
}

const writeAddress = ({ game, isChart }: Destination): string => (isChart ? `#/${CHART}` : gameRoute(game))

/**
 * The address bar. It reports where the player goes, and drops a link from the address once it has been read. What this
 * version cannot open is kept for the next.
 */
export const route = fromCallback<RouteCommand>(({ sendBack, receive }) => {
  let reported: string
  let destination: Destination | undefined

  /** Leaves only the route in the address, so that an unknown one reads as home. */
  function tidy(): void {
    // An address that has changed again is about to be reported, and must not be overwritten.
    if (!destination || reported === '' || location.hash !== reported) return
    reported = writeAddress(destination)
    history.replaceState(history.state, '', reported)
  }

  function read(): Destination {
    reported = location.hash
    destination = readAddress(reported, destination?.game)
    tabStorage.set('game', destination.game)
    if (!splitAddress(reported)) setKeptLink(reported)
    if (!destination.link) tidy()
    return destination
  }

  function report(): void {
    sendBack({ type: 'NAVIGATE', destination: { ...read(), skipSplash: true } } satisfies AppEvent)
  }

  read()
  receive((command) => {
    switch (command.type) {
      case 'GO':
        // The game's screen stays in the address while the statechart fills the window.
        location.hash = writeAddress(command.destination) + location.hash.replace(/^[^?]*/, '')
        break
      case 'KEEP_LINK':
        if (!isOnlyTracking(destination?.link ?? '')) setKeptLink(reported)
        tidy()
        break
      case 'DROP_LINK':
        setKeptLink('')
        tidy()
    }
  })

  return useEventListener('hashchange', report)
})
