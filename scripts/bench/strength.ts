import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pick, seededRandom } from '#machines/core/random.ts'
import type { Level } from '#machines/tic-tac-toe/players.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { atLeast, atMost, type Figure } from './figure.ts'
import { RELEASE, releaseFolder } from './release.ts'

const gomoku = rulesFor('gomoku')
const OPENINGS = 100
/** The search was tuned on seeds below this one. */
const FIRST_SEED = 1000
const MS = 100
/** The lower levels take no time to speak of, and this much lets them finish on any computer. */
const AMPLE_MS = 60_000
const LOWER_LEVEL_GAMES = 20

type Player = (moves: readonly number[]) => Promise<number>

/** Starts a built checkout's own `crosshatch move`, and checks every answer against the rules. */
function startPlayer(folder: string, level: Level): { play: Player; stop: () => void } {
  const ms = level === 'best' ? MS : AMPLE_MS
  const options = ['--board', 'gomoku', '--level', level, '--ms', String(ms), '--seed', '1']
  const child = spawn(process.execPath, [join(folder, 'dist-cli/crosshatch.js'), 'move', ...options], {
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

async function withPlayers(
  level: Level,
  use: (ours: Player, released: Player) => Promise<Figure>,
): Promise<Figure> {
  const released = startPlayer(releaseFolder(), level)
  const ours = startPlayer('.', level)
  try {
    return await use(ours.play, released.play)
  } finally {
    ours.stop()
    released.stop()
  }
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
async function playMatch(ours: Player, released: Player): Promise<Figure> {
  let [won, tied, lost] = [0, 0, 0]
  for (let game = 0; game < 2 * OPENINGS; game++) {
    const [seed, side] = [FIRST_SEED + (game >> 1), game % 2]
    const winner = await (side === 0 ? playGame(seed, ours, released) : playGame(seed, released, ours))
    if (winner === null) tied++
    else if (winner === side) won++
    else lost++
  }
  const name = `Expert against ${RELEASE} at ${MS} ms a move (won ${won}, tied ${tied}, lost ${lost})`
  return atLeast(name, (100 * (won + tied / 2)) / (2 * OPENINGS), 70, '%')
}

async function compareMoves(level: Level, ours: Player, released: Player): Promise<Figure> {
  let [asked, different] = [0, 0]
  const both: Player = async (moves) => {
    const square = await released(moves)
    asked++
    if ((await ours(moves)) !== square) different++
    return square
  }
  for (let game = 0; game < LOWER_LEVEL_GAMES; game++) await playGame(FIRST_SEED + game, both, both)
  return atMost(`${level}, moves out of ${asked} that differ from ${RELEASE}`, different, 0)
}

/** Gomoku against a build of the first release: Expert must beat it, and the other levels must play as it does. */
export async function benchStrength(): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const level of ['easy', 'medium', 'hard'] as const)
    figures.push(await withPlayers(level, (ours, released) => compareMoves(level, ours, released)))
  return [...figures, await withPlayers('best', playMatch)]
}
