import { createInterface } from 'node:readline'
import { describeError } from '#games/tic-tac-toe/text/describe/game.ts'
import { deadlineIn } from '#machines/core/clock.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { hash } from '#machines/core/hash.ts'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { chooseMove } from '#machines/tic-tac-toe/opponent/choose.ts'
import { LEVELS } from '#machines/tic-tac-toe/players.ts'
import { boardOption, oneOf, readOptions, UsageError, wholeNumber, type Command } from './arguments.ts'

const DEFAULT_MS = 1000
const WARM_UP_MS = 40

export const moveCommand: Command = {
  help: `Usage: crosshatch move --board B --level L [--ms N] [--seed N]

For each input line of comma-separated moves, prints the computer's move.
An empty line is the start of a game.

  --board B   classic, misere, ultimate, gomoku, or WxHxK such as 4x4x3
  --level L   ${LEVELS.join(', ')}
  --ms N      the most time for a move, in milliseconds (default ${DEFAULT_MS})
  --seed N    repeats the same choices among equal moves (default: random)`,

  async run(args) {
    const options = readOptions(args, ['board', 'level', 'ms', 'seed'])
    if (!options.board || !options.level)
      throw new UsageError(`--${options.board ? 'level' : 'board'} is required`)
    const rules = boardOption(options.board)
    const level = oneOf('level', options.level, LEVELS)
    const ms = wholeNumber('ms', options.ms ?? String(DEFAULT_MS), 1, 3_600_000)
    const seed = options.seed ? wholeNumber('seed', options.seed, 0, Number.MAX_SAFE_INTEGER) : Math.random()

    // The engine's tables are built now, so that the first line does not pay for them.
    chooseMove(
      { board: rules.id, moves: [], level, seed: 0 },
      deadlineIn(performance, Math.min(ms, WARM_UP_MS)),
    )

    let number = 0
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      // A little is kept back for leaving the search and printing.
      const isTimeUp = deadlineIn(performance, ms * 0.98 - 1)
      number++
      try {
        const moves = parseMoves(rules, line)
        if (rules.after(moves).outcome) throw new Error('The game is already over.')
        const square = chooseMove(
          { board: rules.id, moves, level, seed: hash(`${seed} ${moves.join()}`) },
          isTimeUp,
        )
        console.log(rules.names[square])
      } catch (cause) {
        process.stdin.destroy()
        throw new UsageError(`line ${number}: ${describeError(cause) ?? errorMessage(cause)}`, { cause })
      }
    }
  },
}
