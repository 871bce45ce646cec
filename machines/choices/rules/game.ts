import { pick, shuffled, type Random } from '#machines/core/random.ts'
import { DIFFICULTIES, type Difficulty, type Question } from './question.ts'

export type Outcome = 'won' | 'lost' | null

/** A game as whoever runs it knows it. A player sees only `viewOf` it. */
export interface Game {
  id: string
  reputation: number
  turn: number
  /** On how many questions advice was taken. */
  advice: number
  /** A copy with its choices shuffled, which no later edit can touch. Null once the game is over. */
  question: Question | null
  isAdvised: boolean
}

export interface GameView {
  id: string
  reputation: number
  virus: number
  turn: number
  outcome: Outcome
  question: { text: string; choices: { text: string }[]; difficulty: Difficulty; topic?: string } | null
  /** Once it has been asked for. */
  advice?: string
}

export interface Feedback {
  correct: boolean
  /** The indexes of the choice made, and of the right one. */
  choice: number
  answer: number
  /** Added to Reputation, and taken from Virus. */
  change: number
  explanation: string
}

/** What can be asked, and the ids that this player has met, longest ago first. */
export interface Deck {
  questions: readonly Question[]
  seen: readonly string[]
  random: Random
}

export const START = 50
export const FULL = 100

/** The same for everyone, and repeated for as long as a game lasts. Six right answers win. */
const SEQUENCE: readonly Difficulty[] = [1, 1, 2, 1, 2, 3]

const GENERAL_ADVICE = 'Take your time. For each choice, ask what could happen next, and to whom.'

export const pointsFor = (difficulty: Difficulty): number => 5 * difficulty

export const outcomeOf = ({ reputation }: Game): Outcome =>
  reputation >= FULL ? 'won' : reputation <= 0 ? 'lost' : null

function draw(turn: number, { questions, seen, random }: Deck): Question {
  const wanted = SEQUENCE[turn % SEQUENCE.length] ?? 1
  const nearest = DIFFICULTIES.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted)).find(
    (difficulty) => questions.some((question) => question.difficulty === difficulty),
  )
  const pool = questions.filter(({ difficulty }) => difficulty === nearest)
  const lastMet = new Map(seen.map((id, place) => [id, place]))
  const placeOf = ({ id }: Question): number => lastMet.get(id) ?? -1
  const longestAgo = Math.min(...pool.map(placeOf))
  const question = pick(
    pool.filter((each) => placeOf(each) === longestAgo),
    random,
  )
  return { ...question, choices: shuffled(question.choices, random) }
}

/** `seen`, with the question that a game is now asking. */
export const seenAfter = (seen: readonly string[], { question }: Game): readonly string[] =>
  question ? [...seen.filter((id) => id !== question.id), question.id] : seen

export const startGame = (id: string, deck: Deck): Game => ({
  id,
  reputation: START,
  turn: 0,
  advice: 0,
  question: draw(0, deck),
  isAdvised: false,
})

export const advised = (game: Game): Game =>
  game.isAdvised || !game.question ? game : { ...game, advice: game.advice + 1, isAdvised: true }

export function feedbackOn({ choices, difficulty, explanation }: Question, choice: number): Feedback {
  const answer = choices.findIndex(({ correct }) => correct)
  const correct = choice === answer
  return {
    correct,
    choice,
    answer,
    change: pointsFor(difficulty) * (correct ? 1 : -1),
    explanation: explanation ?? `The right choice is: ${choices[answer]?.text}`,
  }
}

export function answered(game: Game, { change }: Feedback, deck: Deck): Game {
  const reputation = Math.max(0, Math.min(FULL, game.reputation + change))
  const next = { ...game, reputation, turn: game.turn + 1, question: null, isAdvised: false }
  return outcomeOf(next) ? next : { ...next, question: draw(next.turn, deck) }
}

export function viewOf(game: Game): GameView {
  const { id, reputation, turn, question, isAdvised } = game
  return {
    id,
    reputation,
    virus: FULL - reputation,
    turn,
    outcome: outcomeOf(game),
    question: question && {
      text: question.text,
      choices: question.choices.map(({ text }) => ({ text })),
      difficulty: question.difficulty,
      topic: question.topic,
    },
    advice: isAdvised ? (question?.advice ?? GENERAL_ADVICE) : undefined,
  }
}
