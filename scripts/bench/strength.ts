import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { FiveEngine } from '#machines/tic-tac-toe/opponent/five/engine.ts'
import { evenOpening, gomoku } from '../tune/five/openings.ts'
import type { Figure } from './figure.ts'
import { marginOf, meanOf, verdictOn } from './sequential.ts'

const COMMAND = 'dist-cli/crosshatch.js'
const MOST_GAMES = 4000
const MS = 100
/** An opening is judged by a search of about 50,000 positions. */
const CLOCK_READINGS = 200

type Player = (moves: readonly number[]) => Promise<number>

/** Starts a built checkout's own `crosshatch move`, and checks every answer against the rules. */
function startPlayer(folder: string): { play: Player; stop: () => void } {
  const options = ['--board', 'gomoku', '--level', 'best', '--ms', String(MS), '--seed', '1']
  const child = spawn(process.execPath, [join(folder, COMMAND), 'move', ...options], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  const play: Player = async (moves) => {
    const record = moves.map((square) => gomoku.names[square]).join()
    child.stdin.write(`${record}\n`)
    const answer = String((await answers.next()).value)
    const square = gomoku.names.indexOf(answer)
    if (gomoku.after(moves).legal.includes(square)) return square
    throw new Error(`The build in ${folder} answered "${answer}" to ${record}, which is not a legal move.`)
  }
  return { play, stop: () => child.stdin.end() }
}

/** Returns the score of the side with this number. */
async function playGame(opening: number[], side: number, ours: Player, theirs: Player): Promise<number> {
  for (const moves = [...opening]; ; moves.push(await (moves.length % 2 === side ? ours : theirs)(moves))) {
    const { outcome } = gomoku.after(moves)
    if (outcome) return outcome.winner === null ? 0.5 : Number(outcome.winner === side)
  }
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

/** Plays each opening from both sides, until `isOver` says that the scores of those pairs are enough. */
async function playMatch(
  ours: Player,
  theirs: Player,
  isOver: (pairs: number[]) => boolean,
): Promise<Figure[]> {
  const engine = new FiveEngine(gomoku)
  const pairs: number[] = []
  while (!isOver(pairs)) {
    // Every match has new openings, so that no run of changes comes to suit one set.
    const opening = evenOpening(engine, CLOCK_READINGS, Math.random)
    pairs.push(meanOf([await playGame(opening, 0, ours, theirs), await playGame(opening, 1, ours, theirs)]))
  }
  return [
    {
      name: `Expert's score in ${2 * pairs.length} games at ${MS} ms a move`,
      value: `${percent(meanOf(pairs))}, give or take ${percent(marginOf(pairs))}`,
    },
    { name: 'The sequential test finds it', value: verdictOn(pairs) ?? 'too close to tell' },
  ]
}

/** Plays Gomoku against the built checkout that OPPONENT_DIR names, to show whether a change made Expert stronger. */
export async function benchStrength(): Promise<Figure[]> {
  const { OPPONENT_DIR, GAMES } = process.env
  if (!OPPONENT_DIR)
    return [{ name: 'Skipped', value: 'set OPPONENT_DIR to a built checkout to play against' }]
  if (!existsSync(join(OPPONENT_DIR, COMMAND)))
    throw new Error(`OPPONENT_DIR names ${OPPONENT_DIR}, which has no ${COMMAND}.`)
  if (GAMES && !(Number(GAMES) > 0)) throw new Error(`GAMES is ${GAMES}, which is not a number of games.`)
  const isOver = (pairs: number[]): boolean =>
    GAMES
      ? 2 * pairs.length >= Number(GAMES)
      : 2 * pairs.length >= MOST_GAMES || verdictOn(pairs) !== undefined
  const [ours, theirs] = [startPlayer('.'), startPlayer(OPPONENT_DIR)]
  try {
    return await playMatch(ours.play, theirs.play, isOver)
  } finally {
    ours.stop()
    theirs.stop()
  }
}
