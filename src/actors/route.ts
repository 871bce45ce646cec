import { useEventListener } from '@vueuse/core'
import { fromCallback } from 'xstate'
import { gameRoute, toGameId } from '#games/registry.ts'
import type { AppEvent, Destination, RouteCommand } from '#machines/app/events.ts'
import { tabStorage } from '#storage/tab.ts'

const CHART = 'statechart'

/** Reads an address such as `#/wheel` or `#/?moves=5,1`. `#/statechart` names no game, and keeps the open one. */
export function readAddress(hash: string, openGame = tabStorage.get('game') ?? ''): Destination {
  const name = /^#\/([\w-]+)\/?(\?|$)/.exec(hash)?.[1]
  const link = /^#\/?[\w-]*\/?\?(.+)/s.exec(hash)?.[1]
  return name === CHART ? { game: toGameId(openGame), link, isChart: true } : { game: toGameId(name), link }
}

const writeAddress = ({ game, isChart }: Destination): string => (isChart ? `#/${CHART}` : gameRoute(game))

/** The address bar. It reports where the player goes, and drops a link from the address once it is used. */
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
    if (!destination.link) tidy()
    return destination
  }

  function report(): void {
    sendBack({ type: 'NAVIGATE', destination: { ...read(), skipSplash: true } } satisfies AppEvent)
  }

  read()
  receive((command) => {
    // The game's screen stays in the address while the statechart fills the window.
    if (command.type === 'GO')
      location.hash = writeAddress(command.destination) + location.hash.replace(/^[^?]*/, '')
    else tidy()
  })

  return useEventListener('hashchange', report)
})
