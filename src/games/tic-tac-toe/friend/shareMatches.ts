import type { TicTacToeActor, TicTacToeSnapshot } from '#machines/tic-tac-toe/machine.ts'
import type { Round } from '#machines/tic-tac-toe/round.ts'

/** Hands every change to a round of a match to the record of matches, which is not fetched until there is one. */
export function shareMatches(actor: TicTacToeActor): () => void {
  let shared: Round | undefined

  function share({ context }: TicTacToeSnapshot): void {
    if (!context.round.match || context.round === shared) return
    shared = context.round
    // A chunk that fails to load is reported by the shell.
    import('./matches.ts').then(({ keepMatch }) => keepMatch(actor, context)).catch(console.error)
  }

  share(actor.getSnapshot())
  const subscription = actor.subscribe({ next: share, error: () => undefined })
  return () => subscription.unsubscribe()
}
