import type { Sample } from 'crosshatch-visualizer/panel'
import { LOG_LIMIT, type Moment } from 'crosshatch-visualizer/recorder'
import * as v from 'valibot'
import { NAME_LENGTH } from '#machines/rulebound/editor.ts'
import type { RuleboundEvent } from '#machines/rulebound/events.ts'
import { toSave } from '#machines/rulebound/format.ts'
import { RESTART } from '#machines/rulebound/history.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import type { RuleboundSnapshot } from '#machines/rulebound/machine.ts'
import { MAX_SIDE, MOVE_NAMES, moveName, MOVES, PLACEABLE } from '#machines/rulebound/rules/things.ts'
import { FROM_STORAGE, passesThrough, type Guide, type Guides } from '#guides/guide.ts'
import { flag, oneOf, someOf, text, whole } from '#guides/payloads.ts'
import { isStart, replay } from '#guides/replay.ts'
import { t as card } from './text/card.ts'
import { t } from './text/game.ts'

type Samples = Sample<RuleboundEvent>[]

/** How many levels are offered as buttons. Any other can be typed by its number. */
const LEVELS_OFFERED = 5

const cell = (): v.GenericSchema => whole(0, MAX_SIDE ** 2)

function momentsBefore(moment: Moment): Moment[] {
  if (!isStart(moment)) return []
  const snapshot = moment.after as RuleboundSnapshot
  const { settings, progress } = toSave(snapshot)
  if (progress?.screen !== 'level') return []
  const steps = [...progress.moves.slice(-LOG_LIMIT)].map((move): RuleboundEvent =>
    move === RESTART ? { type: 'RESTART' } : { type: 'MOVE', move },
  )
  const save = { settings, progress: { ...progress, moves: progress.moves.slice(0, -LOG_LIMIT), undone: '' } }
  return replay(snapshot, { salt: snapshot.context.salt, save }, steps)
}

const rulebound: Guide = {
  title: () => card('title'),
  moves: ['MOVE'],
  starts: ['OPEN', 'NEXT'],
  // The last three carry the player's own levels, which only the game's screens can look up.
  internal: [...FROM_STORAGE, 'KEEP_LEVELS', 'REMOVE_LEVELS', 'LOAD'],
  payloads: {
    MOVE: () => ({
      move: v.pipe(
        oneOf([...MOVE_NAMES, ...MOVES]),
        v.transform((typed) => MOVES[MOVE_NAMES.findIndex((name) => name === typed)] ?? typed),
      ),
    }),
    OPEN: () => ({
      level: v.pipe(
        whole(1, BUILT_IN_LEVELS.length),
        v.transform((number) => BUILT_IN_LEVELS[number - 1]),
      ),
    }),
    SET_TOOL: () => ({
      tool: someOf({ brush: oneOf(['erase', 'turn', 'cut', ...PLACEABLE]), stacks: flag() }),
    }),
    PAINT: () => ({ cell: cell(), continuesStroke: v.optional(flag()) }),
    ERASE: () => ({ cell: cell() }),
    RESIZE: () => ({ width: whole(1, MAX_SIDE), height: whole(1, MAX_SIDE) }),
    RENAME: () => ({ name: text(NAME_LENGTH) }),
    KEEP: () => ({ copyName: v.optional(text(NAME_LENGTH)) }),
  },
  samples: {
    MOVE: (): Samples =>
      MOVE_NAMES.map((label, move) => ({ label, event: { type: 'MOVE', move: MOVES.charAt(move) } })),
    OPEN: (): Samples =>
      BUILT_IN_LEVELS.slice(0, LEVELS_OFFERED).map((level, index) => ({
        label: String(index + 1),
        event: { type: 'OPEN', level },
      })),
    KEEP: (): Samples => [{ label: '', event: { type: 'KEEP' } }],
  },
  // A hint shows one move, but the solver's answer holds all the rest.
  isSecret: (path) => passesThrough(path, 'solution', 'idea') || /\.(result|output)\.moves\b/.test(path),
  translate: (path, value) =>
    path === 'event.move' && typeof value === 'string' ? moveName(value) : undefined,
  momentsBefore,
}

const ownLevels: Guide = { title: () => t('own.title'), internal: 'all', isSecret: rulebound.isSecret }

export default { rulebound, ownLevels } satisfies Guides
