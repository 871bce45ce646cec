import type { InviteActor } from '#machines/tic-tac-toe/match/invite.ts'
import { useChild, useMatchActor, type Child } from '../useTicTacToe.ts'

/** The actor behind the dialog "Invite a friend". */
export function useInvite(): Child<InviteActor> {
  const { snapshot } = useMatchActor()
  return useChild(() => snapshot.value.children.invite)
}
