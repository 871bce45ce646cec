import { pick, shuffled, type Random } from '#machines/core/random.ts'
import { hasFixedOrder } from './order.ts'
import { DIFFICULTIES, type Difficulty, type Question } from './question.ts'

export type Outcome = 'won' | 'lost' | null

/** A whole game, with its right answer. A player is sent only a `GameView`. */
export interface Game {
  id: string
  reputation: number
  turn: number
  /** The number of questions on which the player took advice. */
  advice: number
  /**
   * This is a copy with its choices shuffled, so a later edit cannot change it. It is null once the game is over, and
   * while there is no question that the player may be asked.
   */
  question: Question | null
  isAdvised: boolean
  /** How many times a question has been replaced before it was answered. */
  redeals?: number
}

export interface GameView {
  id: string
  reputation: number
  virus: number
  turn: number
  outcome: Outcome
  question: { text: string; choices: { text: string }[]; difficulty: Difficulty; topic?: string } | null
  /** This is absent until the player asks for it, and then null if the question has no advice of its own. */
  advice?: string | null
  redeals?: number
}

export interface Feedback {
  correct: boolean
  /** The indexes of the choice made, and of the right one. */
  choice: number
  answer: number
  /** The points that are added to Reputation and taken from Virus. */
  change: number
  /** This is absent if the question has no explanation of its own. */
  explanation?: string
  /** A classroom server sets this when it has filled in an explanation, which is in English. */
  isGeneral?: true
}

/** The questions that can be asked, and the ids of those that this player has met, oldest first. */
export interface Deck<Each = Question> {
  questions: readonly Each[]
  seen: readonly string[]
  random: Random
}

export const START = 50
export const FULL = 100

/** Every player meets these difficulties in order, repeated for as long as the game lasts. Six right answers win. */
const SEQUENCE: readonly Difficulty[] = [1, 1, 2, 1, 2, 3]

export const pointsFor = (difficulty: Difficulty): number => 5 * difficulty

export const findOutcome = ({ reputation }: Game): Outcome =>
  reputation >= FULL ? 'won' : reputation <= 0 ? 'lost' : null

type Drawable = Pick<Question, 'id' | 'difficulty'>

/** A classroom draws from the same thousands of questions again and again, so each list is sorted out once. */
const sortedLists = new WeakMap<readonly Drawable[], Drawable[][]>()

/** The questions of the wanted difficulty, or of the nearest that has any. */
function findPool<Each extends Drawable>(questions: readonly Each[], wanted: Difficulty): Each[] {
  const pools =
    (sortedLists.get(questions) as Each[][] | undefined) ??
    DIFFICULTIES.map((each) => questions.filter(({ difficulty }) => difficulty === each))
  sortedLists.set(questions, pools)
  const nearestFirst = DIFFICULTIES.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))
  return nearestFirst.map((each) => pools[each - 1] ?? []).find((pool) => pool.length > 0) ?? []
}

/** Chooses a question that the player has not met, or else the one that they met longest ago. */
export function chooseQuestion<Each extends Drawable>(
  turn: number,
  { questions, seen, random }: Deck<Each>,
): Each {
  const pool = findPool(questions, SEQUENCE[turn % SEQUENCE.length] ?? 1)
  const lastMet = new Map(seen.map((id, place) => [id, place]))
  // In a large pool the first pick is nearly always new, and then the rest need not be looked at.
  const first = pick(pool, random)
  if (!lastMet.has(first.id)) return first
  const lastMetAt = ({ id }: Each): number => lastMet.get(id) ?? -1
  const longestAgo = Math.min(...pool.map(lastMetAt))
  return pick(
    pool.filter((each) => lastMetAt(each) === longestAgo),
    random,
  )
}

function draw(turn: number, deck: Deck): Question | null {
  if (deck.questions.length === 0) return null
  const question = chooseQuestion(turn, deck)
  return hasFixedOrder(question.choices)
    ? question
    : { ...question, choices: shuffled(question.choices, deck.random) }
}

/** Moves the game's current question to the end of the list of those seen. */
export const markSeen = (seen: readonly string[], { question }: Game): readonly string[] =>
  question ? [...seen.filter((id) => id !== question.id), question.id] : seen

export const startGame = (id: string, deck: Deck): Game => ({
  id,
  reputation: START,
  turn: 0,
  advice: 0,
  question: draw(0, deck),
  isAdvised: false,
})

/** Replaces the question of this turn. Advice that was taken still holds for an edited form of the same question. */
export function redeal(game: Game, deck: Deck): Game {
  const question = draw(game.turn, deck)
  const isAdvised = game.isAdvised && question?.id === game.question?.id
  return { ...game, question, isAdvised, redeals: (game.redeals ?? 0) + 1 }
}

export const takeAdvice = (game: Game): Game =>
  game.isAdvised || !game.question ? game : { ...game, advice: game.advice + 1, isAdvised: true }

export function judgeAnswer({ choices, difficulty, explanation }: Question, choice: number): Feedback {
  const answer = choices.findIndex(({ correct }) => correct)
  const correct = choice === answer
  return {
    correct,
    choice,
    answer,
    change: pointsFor(difficulty) * (correct ? 1 : -1),
    explanation,
  }
}

export function applyAnswer(game: Game, { change }: Feedback, deck: Deck): Game {
  const reputation = Math.max(0, Math.min(FULL, game.reputation + change))
  const next = { ...game, reputation, turn: game.turn + 1, question: null, isAdvised: false }
  return findOutcome(next) ? next : { ...next, question: draw(next.turn, deck) }
}

export function toGameView(game: Game): GameView {
  const { id, reputation, turn, question, isAdvised, redeals } = game
  return {
    id,
    reputation,
    virus: FULL - reputation,
    turn,
    outcome: findOutcome(game),
    question: question && {
      text: question.text,
      choices: question.choices.map(({ text }) => ({ text })),
      difficulty: question.difficulty,
      topic: question.topic,
    },
    advice: isAdvised ? (question?.advice ?? null) : undefined,
    redeals,
  }
}
