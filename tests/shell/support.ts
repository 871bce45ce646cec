import { createRecorder } from 'crosshatch-visualizer/recorder'
import { isSecret, readChildren } from 'crosshatch-visualizer/panel'
import { createActor, SimulatedClock } from 'xstate'
import { followDescendants } from '#actors/descendants.ts'
import { choicesFormat, toSave as saveChoices } from '#machines/choices/format.ts'
import { choicesMachine } from '#machines/choices/machine.ts'
import { hangmanFormat, toSave as saveHangman } from '#machines/hangman/format.ts'
import { hangmanMachine } from '#machines/hangman/machine.ts'
import { ruleboundFormat, toSave as saveRulebound } from '#machines/rulebound/format.ts'
import { ruleboundMachine } from '#machines/rulebound/machine.ts'
import { ticTacToeFormat, toSave as saveTicTacToe } from '#machines/tic-tac-toe/format.ts'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { typingFormat } from '#machines/typing/format.ts'
import { typingMachine } from '#machines/typing/machine.ts'
import { moleFormat } from '#machines/whack-a-mole/format.ts'
import { moleMachine } from '#machines/whack-a-mole/machine.ts'
import { toSave as saveWheel, wheelFormat } from '#machines/wheel/format.ts'
import { wheelMachine } from '#machines/wheel/machine.ts'
import { guideFor } from '#shell/panel/guides.ts'

const define = (machine, format, save) => ({ machine, format, toSave: ({ context }) => save(context) })

/** Each game without its views and the browser's actors. */
export const GAMES = {
  'tic-tac-toe': { machine: ticTacToeMachine, format: ticTacToeFormat, toSave: saveTicTacToe },
  'whack-a-mole': define(moleMachine, moleFormat, ({ difficulty }) => ({
    settings: { difficulty },
    progress: null,
  })),
  wheel: { machine: wheelMachine, format: wheelFormat, toSave: saveWheel },
  typing: define(typingMachine, typingFormat, ({ settings }) => ({ settings, progress: null })),
  hangman: define(hangmanMachine, hangmanFormat, saveHangman),
  rulebound: { machine: ruleboundMachine, format: ruleboundFormat, toSave: saveRulebound },
  choices: define(choicesMachine, choicesFormat, saveChoices),
}

const lists = { easy: ['zebra'], medium: ['walrus'], hard: ['quokka'] }

export const settle = () => new Promise((resolve) => setImmediate(resolve))

/** A recorded game, with the guide that the panel would be given. */
export async function startGame(id, save = undefined) {
  const game = GAMES[id]
  const recorder = createRecorder({ ticks: ['TICK'] })
  const options = {
    input: { salt: 'salt', save, lists },
    inspect: recorder.inspect,
    clock: new SimulatedClock(),
  }
  const actor = createActor(game.machine, options).start()
  const results = []
  followDescendants(actor, { onEmitted: (event) => event.type === 'result' && results.push(event) })
  await settle()
  const guide = guideFor(actor)
  return {
    game,
    actor,
    guide,
    recorder,
    results,
    log: () => recorder.trackOf(actor).log,
    save: () => game.toSave(actor.getSnapshot()),
    type: (event) => guide.send(guide.readEvent(event, actor.getSnapshot())),
  }
}

/** Every value that the panel would show of a tree without being asked for a secret. */
export function shown(guide, snapshot, path, value) {
  const located = { guide, snapshot, path, value }
  if (isSecret(located)) return []
  const children = readChildren(located)
  if (!children) return [guide.translate(path, value, snapshot) ?? value]
  return [...children.values()].flatMap((child) => shown(guide, snapshot, child.path, child.value))
}

/** The same, for every log of a recorder. */
export const allShown = (recorder) =>
  [...recorder.tracks].flatMap(({ actor, input, log }) =>
    log.flatMap(({ event, after }) => [
      ...shown(guideFor(actor), after, 'event', event),
      ...shown(guideFor(actor), after, 'context', after.context),
      ...(after.machine ? [] : shown(guideFor(actor), after, 'actor', { input, output: after.output })),
    ]),
  )
