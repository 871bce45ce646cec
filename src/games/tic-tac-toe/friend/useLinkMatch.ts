import { useChild, type Child } from '#games/useChild.ts'
import type { LinkActor } from '#machines/tic-tac-toe/match/link/machine.ts'
import { findCurrent } from '#machines/tic-tac-toe/match/select.ts'
import { useMatchActor } from '../useTicTacToe.ts'

/** The actor of the open match by link, for a component that appears only in such a match. */
export function useLinkMatch(): Child<LinkActor> {
  const { snapshot } = useMatchActor()
  return useChild(() => findCurrent(snapshot.value, 'link'))
}
