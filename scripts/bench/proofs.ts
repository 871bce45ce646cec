import { build } from 'vite'
import { Prover } from '#machines/tic-tac-toe/daily/proof/prover.ts'
import { parsePuzzle, type Puzzle } from '#machines/tic-tac-toe/daily/puzzles/record.ts'
import { WEEKS } from '#machines/tic-tac-toe/daily/puzzles/weeks.ts'
import { launchChromium } from '../chromium.ts'
import { listCalls, type Call } from '../daily/judge.ts'
import { BUDGET } from '../daily/plan.ts'
import { atMost, percentile, plain, type Figure } from './figure.ts'
import { newPage } from './page.ts'

const PUZZLES = 10
const CALLS = 20

function hintCost(puzzle: Puzzle): number {
  const prover = new Prover(puzzle)
  prover.winningMoves(puzzle.winIn)
  return prover.positions
}

const costliest = <Item extends { cost: number }>(items: Item[], count: number): Item[] =>
  items.toSorted((a, b) => b.cost - a.cost).slice(0, count)

/** The proof as one script, which defines `proof`. */
async function bundleProof(): Promise<string> {
  const lib = {
    entry: 'machines/tic-tac-toe/daily/proof/index.ts',
    name: 'proof',
    formats: ['iife' as const],
  }
  const built = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } })
  const [result] = [built].flat()
  if (!result || !('output' in result)) throw new Error('Vite did not build the proof.')
  return result.output[0].code
}

/** Times one call in a new worker, from its start, so that no code has been optimised yet. Runs in the page. */
function timeInWorker({ code, call }: { code: string; call: Call }): Promise<number> {
  const listener = `onmessage = ({ data: { position, square } }) =>
    postMessage(square === undefined ? proof.findWinningMoves(position) : proof.answerMove(position, square))`
  const start = performance.now()
  const worker = new Worker(URL.createObjectURL(new Blob([code, ';\n', listener])))
  worker.postMessage(call)
  return new Promise<number>((resolve, reject) => {
    worker.onmessage = () => resolve(performance.now() - start)
    worker.onerror = ({ message }) => reject(new Error(message))
  }).finally(() => worker.terminate())
}

export async function benchProofs(): Promise<Figure[]> {
  const puzzles = WEEKS.flat()
    .map(parsePuzzle)
    .map((puzzle) => ({ puzzle, cost: hintCost(puzzle) }))
  const calls = costliest(
    costliest(puzzles, PUZZLES).flatMap(({ puzzle }) => listCalls(puzzle, Infinity)),
    CALLS,
  )
  const code = await bundleProof()
  const browser = await launchChromium()
  try {
    const page = await newPage(browser)
    const times: number[] = []
    for (const call of calls) times.push(await page.evaluate(timeInWorker, { code, call }))
    return [
      atMost('Positions in the longest search', calls[0]?.cost ?? NaN, BUDGET),
      plain(`The ${CALLS} longest searches in a new worker, median`, percentile(times, 50), ' ms'),
      atMost('The slowest of them', percentile(times, 100), 1000, ' ms'),
    ]
  } finally {
    await browser.close()
  }
}
