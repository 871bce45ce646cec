import { computed, onScopeDispose, shallowRef, type Ref } from 'vue'
import { errorMessage } from '#machines/core/errors.ts'
import type { LinkEvent } from '#machines/tic-tac-toe/events.ts'
import { startLinkMatch } from '#machines/tic-tac-toe/linkMatch.ts'
import { hasOwnMoves, type GameState } from '#machines/tic-tac-toe/round.ts'
import { joinByCode, startRoom } from '../live/rooms.ts'
import { useTicTacToe } from '../useTicTacToe.ts'
import { useLiveMatch } from './useLiveMatch.ts'

export type Way = { kind: 'live' } | { kind: 'link' } | { kind: 'code'; code: string }

type Step =
  | { name: 'choosing'; problem?: string }
  | { name: 'asking'; way: Way }
  | { name: 'starting' }
  | { name: 'inviting' }

interface Invite {
  step: Ref<Step>
  /** Starts a match, or first asks if that would lose something. */
  choose: (way: Way) => void
  start: (way: Way) => Promise<void>
}

const newSalt = (): string => crypto.getRandomValues(new Uint32Array(2)).join()

async function prepare(way: Way, present: GameState): Promise<LinkEvent> {
  if (way.kind === 'link') return { type: 'LINK', game: startLinkMatch(present, newSalt()) }
  return way.kind === 'live' ? startRoom(present) : joinByCode(way.code, present)
}

/** The steps of the dialog "Invite a friend". Nothing replaces the game until the new match is ready. */
export function useInvite(close: () => void): Invite {
  const { snapshot, send } = useTicTacToe()
  const { status } = useLiveMatch()
  const step = shallowRef<Step>({ name: 'choosing' })
  let isOpen = true
  onScopeDispose(() => (isOpen = false))

  const losesSomething = computed(() => {
    const { context } = snapshot.value
    const { match, moves } = context.round
    if (!match) return hasOwnMoves(context)
    const isLeftAnyway = match.mark === null || status.value === 'gone'
    return !isLeftAnyway && moves.length > 0 && snapshot.value.matches('playing')
  })

  async function start(way: Way): Promise<void> {
    step.value = { name: 'starting' }
    try {
      const event = await prepare(way, snapshot.value.context)
      // Closing the dialog while the server is slow calls the match off.
      if (!isOpen) return
      send(event)
      if (way.kind === 'live') step.value = { name: 'inviting' }
      else close()
    } catch (error) {
      step.value = { name: 'choosing', problem: errorMessage(error) }
    }
  }

  function choose(way: Way): void {
    if (step.value.name === 'starting') return
    // An invitation that nobody has taken up may have been sent already, so it is shown again.
    if (way.kind === 'live' && status.value === 'absent') step.value = { name: 'inviting' }
    else if (losesSomething.value) step.value = { name: 'asking', way }
    else void start(way)
  }

  return { step, choose, start }
}
