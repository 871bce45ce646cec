import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pick, seededRandom } from '#machines/core/random.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { plain, type Figure } from './figure.ts'

const COMMAND = 'dist-cli/crosshatch.js'
const gomoku = rulesFor('gomoku')
const OPENINGS = 100
/** The search was tuned on seeds below this one. */
const FIRST_SEED = 1000
const MS = 100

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

/** Four random stones on the central 7 x 7 squares. */
function opening(seed: number): number[] {
  const random = seededRandom(seed)
  const offsets = [-3, -2, -1, 0, 1, 2, 3]
  const stones = new Set<number>()
  while (stones.size < 4) stones.add(gomoku.width * (7 + pick(offsets, random)) + 7 + pick(offsets, random))
  return [...stones]
}

/** Returns the side that wins, or null for a tie. */
async function playGame(seed: number, first: Player, second: Player): Promise<number | null> {
  for (const moves = opening(seed); ; moves.push(await (moves.length % 2 === 0 ? first : second)(moves))) {
    const { outcome } = gomoku.after(moves)
    if (outcome) return outcome.winner
  }
}

/** Each opening is played from both sides, as many of them favour one. */
async function playMatch(ours: Player, theirs: Player): Promise<Figure> {
  let [won, tied, lost] = [0, 0, 0]
  for (let game = 0; game < 2 * OPENINGS; game++) {
    const [seed, side] = [FIRST_SEED + (game >> 1), game % 2]
    const winner = await (side === 0 ? playGame(seed, ours, theirs) : playGame(seed, theirs, ours))
    if (winner === null) tied++
    else if (winner === side) won++
    else lost++
  }
  const name = `Expert's score at ${MS} ms a move (won ${won}, tied ${tied}, lost ${lost})`
  return plain(name, (100 * (won + tied / 2)) / (2 * OPENINGS), '%')
}

/** Plays Gomoku against the built checkout that OPPONENT_DIR names, to show whether a change made Expert stronger. */
export async function benchStrength(): Promise<Figure[]> {
  const { OPPONENT_DIR } = process.env
  if (!OPPONENT_DIR)
    return [{ name: 'Skipped', value: 'set OPPONENT_DIR to a built checkout to play against' }]
  if (!existsSync(join(OPPONENT_DIR, COMMAND)))
    throw new Error(`OPPONENT_DIR names ${OPPONENT_DIR}, which has no ${COMMAND}.`)
  const [ours, theirs] = [startPlayer('.'), startPlayer(OPPONENT_DIR)]
  try {
    return [await playMatch(ours.play, theirs.play)]
  } finally {
    ours.stop()
    theirs.stop()
  }
}
