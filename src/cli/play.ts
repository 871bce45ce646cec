import { randomUUID } from 'node:crypto'
import { createActor, fromPromise, waitFor } from 'xstate'
import { ticTacToeLedger } from '#machines/tic-tac-toe/ledger.ts'
import { ticTacToeMachine, type TicTacToeActor } from '#machines/tic-tac-toe/machine.ts'
import { chooseMove } from '#machines/tic-tac-toe/opponent/choose.ts'
import {
  LEVELS,
  MARKS,
  NAME_LIMIT,
  playerOf,
  type Level,
  type Settings,
} from '#machines/tic-tac-toe/players.ts'
import { markOf, positionOf, type Question, type Table } from '#machines/tic-tac-toe/round.ts'
import { scoreBetween, type Summary } from '#machines/tic-tac-toe/summary.ts'
import { describeLastMove, headline, nameAt } from '#machines/tic-tac-toe/words.ts'
import { readOptions, type Command } from './arguments.ts'
import { createPrompter, EndOfInput, type Prompter } from './prompt.ts'

const LEVEL_WORDS = ['easy', 'medium', 'hard', 'unbeatable']
const COLOURS = { X: 91, O: 96, free: 2 }

function paint(text: string, as: keyof typeof COLOURS): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? `\x1b[${COLOURS[as]}m${text}\x1b[0m` : text
}

function drawBoard(table: Table): string {
  const cells = positionOf(table).squares.map((side, square) =>
    side === undefined
      ? paint(String(square + 1), 'free')
      : paint(markOf(table.round, side), markOf(table.round, side)),
  )
  return `\n${[0, 3, 6].map((start) => ` ${cells.slice(start, start + 3).join(' | ')}`).join('\n---+---+---\n')}\n`
}

function describeScore(table: Table, summary: Summary): string {
  const { settings } = table
  const score = scoreBetween(summary, settings.board, playerOf(settings, 'X'), playerOf(settings, 'O'))
  return `Score: ${MARKS.map((mark) => `${nameAt(table, mark)} ${score[mark]}`).join(', ')}, ties ${score.ties}`
}

async function askSettings(prompter: Prompter): Promise<Partial<Settings>> {
  const askName = (question: string): Promise<string> =>
    prompter.ask(question, (name) => [...name].slice(0, NAME_LIMIT).join(''))
  const yours = await askName('Your name?')
  const symbol = await prompter.choose('Your symbol?', MARKS)
  if ((await prompter.choose('Play a friend or the computer?', ['friend', 'computer'])) === 'friend') {
    return { symbol, opponent: 'friend', names: [yours, await askName('Your friend’s name?')] }
  }
  const opponent = LEVELS[LEVEL_WORDS.indexOf(await prompter.choose('Which level?', LEVEL_WORDS))] as Level
  return { symbol, opponent, names: [yours, ''] }
}

/** Answers the chart's states one by one, until it says goodbye. */
async function converse(actor: TicTacToeActor, prompter: Prompter, summary: Summary): Promise<void> {
  actor.send({ type: 'CONFIGURE', settings: await askSettings(prompter) })
  actor.send({ type: 'SKIP' })
  for (;;) {
    const snapshot = await waitFor(actor, (now) => !now.hasTag('thinking'))
    if (snapshot.matches('goodbye')) return
    if (snapshot.can({ type: 'RETRY' })) throw new Error('the computer could not make its move')
    const { context } = snapshot
    const { mark, name, rest } = headline(context)
    if (context.round.moves.length > 0) console.log(describeLastMove(context))
    console.log(drawBoard(context))
    if (snapshot.hasTag('over')) {
      console.log(`${name}${rest} Thanks for playing!\n${describeScore(context, summary)}`)
      actor.send({
        type: (await prompter.choose('Play again?', ['yes', 'no'])) === 'yes' ? 'NEW_GAME' : 'END_PLAY',
      })
      continue
    }
    const square = await prompter.ask(
      `${name}${rest}${name === mark ? '' : ` (${mark})`}. Which square, 1-9?`,
      (answer) =>
        /^q(uit)?$/i.test(answer)
          ? null
          : positionOf(context).legal.find((free) => String(free + 1) === answer),
      (answer) =>
        /^[1-9]$/.test(answer)
          ? `Square ${answer} is taken.`
          : 'Please type a number from 1 to 9, or q to quit.',
    )
    actor.send(square === null ? { type: 'END_PLAY' } : { type: 'PLAY', square })
  }
}

export const playCommand: Command = {
  help: `Usage: crosshatch play

Plays tic-tac-toe in the terminal, against a friend or the computer.
Type a square's number to play it, or q to quit.`,

  async run(args) {
    readOptions(args, [])
    const opponent = fromPromise<number, Question>(({ input }) => Promise.resolve(chooseMove(input)))
    const actor = createActor(ticTacToeMachine.provide({ actors: { opponent } }), {
      input: { salt: randomUUID() },
    })
    const summary = ticTacToeLedger.emptySummary()
    actor.on('result', ({ data }) => ticTacToeLedger.tally(summary, data))
    const prompter = createPrompter()
    actor.start()
    console.log(`${paint('Cross', 'X')}${paint('hatch', 'O')}: three in a row.\n`)
    try {
      await converse(actor, prompter, summary)
    } catch (error) {
      if (!(error instanceof EndOfInput)) throw error
    } finally {
      prompter.close()
      actor.stop()
    }
    console.log(`\nGoodbye! ${describeScore(actor.getSnapshot().context, summary)}`)
  },
}
