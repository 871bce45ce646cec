import { useChild, type Child } from '#games/useChild.ts'
import type { InviteActor } from '#machines/tic-tac-toe/match/invite.ts'
import { useMatchActor } from '../useTicTacToe.ts'

/** The actor behind the dialog "Invite a friend". */
export function useInvite(): Child<InviteActor> {
  const { snapshot } = useMatchActor()
  return useChild(() => snapshot.value.children.invite)
}
