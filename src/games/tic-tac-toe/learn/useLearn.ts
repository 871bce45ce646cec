import type { AnyActorRef } from 'xstate'
import { useChild, type Child } from '#games/useChild.ts'
import type { LearnActor } from '#machines/tic-tac-toe/learn/machine.ts'
import { useScreens } from '../useTicTacToe.ts'

/** Learn's actor. The screens' chart does not import its chart, and so does not know its type. */
export function useLearn(): Child<LearnActor> {
  const { snapshot } = useScreens()
  const children = (): Partial<Record<string, AnyActorRef>> => snapshot.value.children
  return useChild(() => children().learn as LearnActor | undefined)
}
