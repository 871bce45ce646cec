import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { createActor } from 'xstate'
import { pick, seededRandom } from '#machines/core/random.ts'
import { playMove, startPosition } from '#machines/rulebound/engine/position.ts'
import { solve } from '#machines/rulebound/engine/solver.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { ruleboundMachine } from '#machines/rulebound/machine.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import { atLeast, atMost, plain, type Figure } from './figure.ts'

const STEPS_A_LEVEL = 50_000
const HISTORY = 10_000

/** Random walks of up to 50 moves, through the same `playMove` that the game uses. */
function stepsASecond(): number {
  const random = seededRandom(1)
  const moves = [...'udlrs']
  const started = performance.now()
  for (const board of BUILT_IN_LEVELS.map(getBoard)) {
    const start = startPosition(board)
    for (let step = 0, position = start; step < STEPS_A_LEVEL; step++)
      position = playMove(
        board,
        step % 50 === 0 || position.outcome !== 'open' ? start : position,
        pick(moves, random),
      )
  }
  return (BUILT_IN_LEVELS.length * STEPS_A_LEVEL) / ((performance.now() - started) / 1000)
}

function slowestSolveMs(): number {
  const times = BUILT_IN_LEVELS.map(getBoard).map((board) => {
    const started = performance.now()
    const { type } = solve({ board, things: board.things, ms: 10_000, bytes: 600e6 }, performance)
    return type === 'solved' ? performance.now() - started : Infinity
  })
  return Math.max(...times)
}

function megabytesInUse(): number {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc') as () => void
  // The second time frees the buffers that the first found dead.
  collect()
  collect()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}

/** The largest map there can be, with a thing in every cell. */
function historyMegabytes(): number {
  const map = ['B12'.padEnd(64, 'o'), `[bo]${'o'.repeat(63)}`, ...Array<string>(62).fill('o'.repeat(64))]
  const actor = createActor(ruleboundMachine, { input: { salt: 'bench' } }).start()
  actor.send({ type: 'OPEN', level: { id: 'large', name: 'Large', map } })
  const before = megabytesInUse()
  for (let move = 0; move < HISTORY; move++) actor.send({ type: 'MOVE', move: 'rl'.charAt(move % 2) })
  const growth = megabytesInUse() - before
  return actor.getSnapshot().context.moves.length === HISTORY ? growth : NaN
}

export const benchPuzzle = (): Figure[] => [
  atMost('10,000 moves of history on a full 64x64 map', historyMegabytes(), 20, ' MB'),
  atLeast('Steps a second', Math.round(stepsASecond()), 142_000),
  plain('Slowest solve of a built-in level', Math.round(slowestSolveMs()), ' ms'),
]
