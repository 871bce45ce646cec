import { randomUUID } from 'node:crypto'
import { createActor, fromPromise, waitFor } from 'xstate'
import {
  describeLastMove,
  describeStatus,
  featuredMark,
  playerName,
} from '#games/tic-tac-toe/text/describe/game.ts'
import { t } from '#locales/terminal.ts'
import { ticTacToeMachine, type TicTacToeActor } from '#machines/tic-tac-toe/machine.ts'
import { selectMatch } from '#machines/tic-tac-toe/match/select.ts'
import type { Settings } from '#machines/tic-tac-toe/match/settings.ts'
import type { Match } from '#machines/tic-tac-toe/match/types.ts'
import { chooseMove } from '#machines/tic-tac-toe/opponent/choose.ts'
import { LEVELS, MARKS, NAME_LIMIT, type Level } from '#machines/tic-tac-toe/players.ts'
import {
  currentPosition,
  nextMover,
  markForSide,
  type MoveRequest,
  type Round,
} from '#machines/tic-tac-toe/round.ts'
import { classic } from '#machines/tic-tac-toe/rules/boards.ts'
import { seatMachine } from '#machines/tic-tac-toe/seats/machine.ts'
import { createPrompter, EndOfInput, type Prompter } from './prompt.ts'

const LEVEL_WORDS = ['easy', 'medium', 'hard', 'unbeatable']
const COLOURS = { X: 91, O: 96, free: 2 }

/** In a terminal the computer needs no pause, as its move is printed in words. */
const seat = seatMachine.provide({
  actors: { chooseMove: fromPromise<number, MoveRequest>(({ input }) => Promise.resolve(chooseMove(input))) },
  delays: { pause: 0 },
})

function paint(text: string, as: keyof typeof COLOURS): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? `\x1b[${COLOURS[as]}m${text}\x1b[0m` : text
}

function drawBoard(round: Round): string {
  const cells = currentPosition(round).squares.map((side, square) =>
    side === undefined
      ? paint(String(square + 1), 'free')
      : paint(markForSide(round, side), markForSide(round, side)),
  )
  return `\n${[0, 3, 6].map((start) => ` ${cells.slice(start, start + 3).join(' | ')}`).join('\n---+---+---\n')}\n`
}

function findMatch(actor: TicTacToeActor): Match {
  const current = actor.getSnapshot().children.match?.getSnapshot().children.current
  if (!current) throw new Error('The game has no match.')
  return selectMatch(current.getSnapshot())
}

const describeScore = ({ players, score }: Match): string =>
  t('score', {
    ...score,
    xName: playerName(players, 'X', classic.id),
    oName: playerName(players, 'O', classic.id),
  })

async function askSettings(prompter: Prompter): Promise<Partial<Settings>> {
  const askName = (question: string): Promise<string> =>
    prompter.ask(question, (name) => [...name].slice(0, NAME_LIMIT).join(''))
  const yours = await askName(t('askName'))
  const symbol = await prompter.choose(t('askSymbol'), MARKS)
  if ((await prompter.choose(t('askOpponent'), ['friend', 'computer'])) === 'friend') {
    return { symbol, opponent: 'friend', names: [yours, await askName(t('askFriendsName'))] }
  }
  const opponent = LEVELS[LEVEL_WORDS.indexOf(await prompter.choose(t('askLevel'), LEVEL_WORDS))] as Level
  return { symbol, opponent, names: [yours, ''] }
}

/** Asks the person whatever the chart is waiting for, until it says goodbye. */
async function converse(actor: TicTacToeActor, prompter: Prompter): Promise<void> {
  actor.send({ type: 'CONFIGURE', settings: await askSettings(prompter) })
  actor.send({ type: 'SKIP' })
  for (;;) {
    const snapshot = await waitFor(
      actor,
      (now) => !now.matches('playing') || nextMover(now.context.round) !== 'computer',
    )
    if (snapshot.matches('goodbye')) return
    const { round } = snapshot.context
    const match = findMatch(actor)
    const mark = featuredMark(round) ?? 'X'
    const name = playerName(match.players, mark, round.board)
    const status = describeStatus(round, name)
    if (round.moves.length > 0) console.log(describeLastMove(round, match.players))
    console.log(drawBoard(round))
    if (snapshot.hasTag('over')) {
      console.log(`${t('thanks', { status })}\n${describeScore(match)}`)
      actor.send({
        type: (await prompter.choose(t('askAgain'), ['yes', 'no'])) === 'yes' ? 'NEW_GAME' : 'END_PLAY',
      })
      continue
    }
    const square = await prompter.ask(
      name === mark ? t('askSquare', { status }) : t('askSquareWithMark', { status, mark }),
      (answer) =>
        /^q(uit)?$/i.test(answer)
          ? null
          : currentPosition(round).legal.find((free) => String(free + 1) === answer),
      (answer) => (/^[1-9]$/.test(answer) ? t('taken', { square: answer }) : t('notASquare')),
    )
    actor.send(square === null ? { type: 'END_PLAY' } : { type: 'PLAY', square })
  }
}

export async function play(): Promise<void> {
  const actor = createActor(ticTacToeMachine.provide({ actors: { seat } }), {
    input: { salt: randomUUID() },
  })
  const prompter = createPrompter()
  actor.start()
  console.log(`${t('welcome', { name: paint('Cross', 'X') + paint('hatch', 'O') })}\n`)
  try {
    await converse(actor, prompter)
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error
  } finally {
    prompter.close()
  }
  console.log(`\n${t('goodbye', { score: describeScore(findMatch(actor)) })}`)
  actor.stop()
}
