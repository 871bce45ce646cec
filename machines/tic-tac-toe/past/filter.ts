import * as v from 'valibot'
import { isLevel, MARKS, type Level, type Mark, type Player } from '../players.ts'
import type { Finished } from '../result.ts'
import { NAMED_BOARDS, rulesFor } from '../rules/boards.ts'

export const ENDINGS = ['beatComputer', 'lostToComputer', 'X', 'O', 'tie'] as const

/** A person is given by a colon and their name, which tells someone called "easy" from that level. */
export type Opponent = 'friend' | 'computer' | Level | `:${string}`

/** Which past games are wanted. A field that is left out lets every game through. */
export interface Filter {
  board?: string
  opponent?: Opponent
  ending?: (typeof ENDINGS)[number]
}

/** The boards and people that the filters offer. */
export interface Choices {
  boards: string[]
  names: string[]
}

/** How many people the opponent filter offers. It takes those who played last. */
const MOST_NAMES = 50

const labelSchema = v.tuple([v.string(), v.string(), v.string(), v.nullable(v.picklist(MARKS))])

interface Facts extends Record<Mark, string> {
  board: string
  winner: Mark | null
}

const toOpponent = ({ name, role }: Player): Opponent => (isLevel(role) ? role : `:${name}`)

/** All that the filters ask about a result, as a text that like results share. */
export const toLabel = ({ board, X, O, winner }: Finished): string =>
  JSON.stringify([board, toOpponent(X), toOpponent(O), winner])

/** A damaged label says nothing. */
function readLabel(label: string): Facts | undefined {
  try {
    const [board, X, O, winner] = v.parse(labelSchema, JSON.parse(label))
    return { board: rulesFor(board).id, X, O, winner }
  } catch {
    return undefined
  }
}

function hasOpponent({ X, O }: Facts, opponent: Opponent): boolean {
  if (opponent === 'computer') return isLevel(X) || isLevel(O)
  if (opponent === 'friend') return !isLevel(X) && !isLevel(O)
  return X === opponent || O === opponent
}

function hasEnding(facts: Facts, ending: Filter['ending']): boolean {
  const { winner } = facts
  if (winner === null) return ending === 'tie'
  if (ending === 'lostToComputer') return isLevel(facts[winner])
  if (ending === 'beatComputer') return !isLevel(facts[winner]) && hasOpponent(facts, 'computer')
  return ending === winner
}

export const isFiltered = (filter: Filter): boolean => Object.values(filter).some(Boolean)

export const isSameFilter = (a: Filter, b: Filter): boolean =>
  a.board === b.board && a.opponent === b.opponent && a.ending === b.ending

export function matches(filter: Filter, label: string): boolean {
  if (!isFiltered(filter)) return true
  const { board, opponent, ending } = filter
  const facts = readLabel(label)
  return (
    facts !== undefined &&
    (!board || facts.board === board) &&
    (!opponent || hasOpponent(facts, opponent)) &&
    (!ending || hasEnding(facts, ending))
  )
}

/** The named boards, any other that has been played, and the people who gave a name. */
export function listChoices(labels: readonly string[]): Choices {
  const games = labels.flatMap((label) => readLabel(label) ?? [])
  const people = games.flatMap(({ X, O }) => [X, O]).filter((key) => !isLevel(key))
  const names = [...new Set(people)].map((key) => key.slice(1))
  return {
    boards: [...new Set([...NAMED_BOARDS, ...games.map(({ board }) => board)])],
    names: names.filter(Boolean).slice(0, MOST_NAMES),
  }
}
