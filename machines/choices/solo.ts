import { hash } from '#machines/core/hash.ts'
import { seededRandom } from '#machines/core/random.ts'
import type { Reply } from './classroom.ts'
import { BUILT_IN } from './questions/index.ts'
import {
  takeAdvice,
  applyAnswer,
  judgeAnswer,
  markSeen,
  startGame,
  toGameView,
  type Deck,
  type Game,
} from './rules/game.ts'

/** What a player asks of the server, or of `playSolo`. `resume` starts a game if none is under way. */
export type TurnRequest =
  | { type: 'resume' | 'start' }
  /** Like `resume`, but a game that has just ended comes back too. `game` is the id of the tab's classroom game. */
  | { type: 'restore'; game?: string }
  /** Asks a classroom how a game stands now. */
  | { type: 'view'; game: string }
  | { type: 'advice'; game: string }
  | { type: 'answer'; game: string; turn: number; choice: number; redeals: number }

/** The game and the questions seen, for a player who has no classroom server to keep them. */
export interface Solo {
  game: Game | null
  seen: readonly string[]
}

/** The outcome of a request. `solo` is present only if the game runs on this device. */
export interface Turn {
  reply: Reply
  solo?: Solo
}

/** Answers a request as the classroom server does, from the built-in questions. */
export function playSolo(
  { game, seen }: Solo,
  request: TurnRequest,
  salt: string,
): { solo: Solo; reply: Reply } {
  // Each new player starts with no game, so only the questions seen tell their first games apart.
  const seed = `${salt}.${hash(`${game?.id} ${game?.turn} ${seen.join()}`).toString(36)}`
  const deck: Deck = { questions: BUILT_IN, seen, random: seededRandom(hash(seed)) }
  const feedback =
    game?.question && request.type === 'answer' ? judgeAnswer(game.question, request.choice) : undefined

  const carriesOn = request.type === 'restore' || (request.type !== 'start' && Boolean(game?.question))
  let next = game && carriesOn ? game : startGame(seed, deck)
  if (feedback) next = applyAnswer(next, feedback, deck)
  else if (request.type === 'advice') next = takeAdvice(next)
  return { solo: { game: next, seen: markSeen(seen, next) }, reply: { ...toGameView(next), feedback } }
}
