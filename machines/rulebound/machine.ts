import { assign, enqueueActions, fromPromise, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import { asPractice, toStoredAttempt } from '#machines/core/attempt.ts'
import type { Emitted, GameInput, ShellEvent } from '#machines/core/game.ts'
import { hash } from '#machines/core/hash.ts'
import { applyChange, BLANK_LEVEL, fitToKeep, isUnkept, DRAFT_TEST_ID, type Change } from './editor.ts'
import { readPosition } from './engine/position.ts'
import type { SearchResult } from './engine/search.ts'
import type { RuleboundSave } from './format.ts'
import {
  changesSomething,
  movesSinceRestart,
  currentPosition,
  redone,
  RESTART,
  undone,
  withStep,
} from './history.ts'
import type { RuleboundResult } from './ledger.ts'
import { getBoard, type Level } from './rules/level.ts'
import {
  contextOf,
  cueOf,
  levelAfter,
  opened,
  parkedOf,
  shelving,
  type Context,
  type Shelving,
} from './session.ts'

export type RuleboundEvent =
  | ShellEvent
  | { type: 'MOVE'; move: string }
  | { type: 'UNDO' | 'REDO' | 'RESTART' | 'HINT' | 'MAP' | 'SWITCH_VIEW' | 'EDIT' | 'TEST' | 'KEEP' }
  /** `own` is the player's own levels, which follow one another as the built-in ones do. */
  | { type: 'NEXT'; own?: readonly Level[] }
  | { type: 'OPEN'; level: Level }
  | { type: 'CHANGE'; change: Change }
  | ({ type: 'SHELVE' } & Shelving)

const nextLevel = ({ level }: Context, event: RuleboundEvent): Level | undefined =>
  levelAfter(level, event.type === 'NEXT' ? event.own : [])

export const ruleboundMachine = setup({
  types: {
    context: {} as Context,
    events: {} as RuleboundEvent,
    input: {} as GameInput<RuleboundSave>,
    emitted: {} as Emitted<RuleboundResult>,
  },
  actors: {
    solver: fromPromise<SearchResult, Context>(() => Promise.reject(new Error('No solver was provided.'))),
  },
  guards: {
    isEligible: ({ context }) => context.attempt.eligible,
    matters: ({ context }, move: string) => changesSomething(context, move),
    canUndo: ({ context }) => context.moves !== '',
    canRedo: ({ context }) => context.undone !== '',
    begun: ({ context }) => movesSinceRestart(context) !== '',
    youWin: ({ context }) => currentPosition(context).outcome === 'won',
    tooMany: ({ context }) => currentPosition(context).outcome === 'crowded',
    stuck: ({ context }) =>
      !readPosition(getBoard(context.level), currentPosition(context)).hasYou &&
      !changesSomething(context, 's'),
    hasNext: ({ context, event }) => nextLevel(context, event) !== undefined,
    isTrial: ({ context }) => context.level.id === DRAFT_TEST_ID,
  },
  actions: {
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
    resume: enqueueActions(({ context: { resumes }, enqueue }) => {
      if (resumes.view === 'text') enqueue.raise({ type: 'SWITCH_VIEW' })
      if (resumes.screen !== 'level') enqueue.raise({ type: resumes.screen === 'map' ? 'MAP' : 'EDIT' })
    }),
    move: enqueueActions(({ context, enqueue }, move: string) => {
      const next = { ...context, ...withStep(context, move) }
      const { level, attempt, desk } = next
      const cue = cueOf(context, next)
      const moves = movesSinceRestart(next)
      enqueue.assign(next)
      if (cue) enqueue.emit({ type: 'cue', cue })
      // Recorded with the move rather than on entering `won`, which a redo or a reload does too.
      if (currentPosition(next).outcome !== 'won') return
      if (level.id === DRAFT_TEST_ID)
        enqueue.assign({ desk: { ...desk, draft: { ...desk.draft, solution: moves } } })
      else if (attempt.eligible) {
        const data: RuleboundResult = { type: 'win', level: level.id, name: level.name, moves }
        enqueue.emit({ type: 'result', id: `${attempt.id}.${hash(moves)}`, data })
      }
    }),
    undo: assign(({ context }) => undone(context)),
    redo: assign(({ context }) => redone(context)),
    restart: assign(({ context }) => (movesSinceRestart(context) ? withStep(context, RESTART) : {})),
    open: assign(({ context }, level: Level) => opened(context, level)),
    openNext: assign(({ context, event }) => opened(context, nextLevel(context, event) ?? BLANK_LEVEL)),
    openDraft: assign(({ context }) => opened(context, { ...context.desk.draft, id: DRAFT_TEST_ID })),
    noteHint: assign(({ context }, verdict: SearchResult) => ({
      hint: { verdict, line: movesSinceRestart(context) },
    })),
    change: enqueueActions(({ context, enqueue }, change: Change) => {
      enqueue.assign({ desk: applyChange(context.desk, change) })
      if (change.type !== 'replace' || !isUnkept(context.desk)) return
      enqueue.assign({ shelved: context.shelved + 1 })
      enqueue.emit(shelving(context, { keep: [fitToKeep(context.desk)] }))
    }),
    keepDraft: enqueueActions(({ context, enqueue }) => {
      const { desk, shelved } = context
      const draft = fitToKeep(desk)
      enqueue.assign({ desk: { ...desk, draft }, shelved: shelved + 1 })
      enqueue.emit(shelving(context, { keep: [draft], drop: [desk.draft.id] }))
    }),
    shelve: enqueueActions(({ context, enqueue }, changes: Shelving) => {
      enqueue.assign({ shelved: context.shelved + 1 })
      enqueue.emit(shelving(context, changes))
    }),
  },
}).createMachine({
  id: 'rulebound',
  context: ({ input }) => contextOf(input),
  entry: 'resume',
  type: 'parallel',
  states: {
    screen: {
      initial: 'level',
      states: {
        level: {
          initial: 'reading',
          states: {
            reading: {
              always: [
                { guard: 'youWin', target: 'won' },
                { guard: 'tooMany', target: 'crowded' },
                { guard: 'stuck', target: 'stranded' },
                { target: 'playing' },
              ],
            },
            playing: {
              initial: 'unaided',
              on: { PRACTICE: { guard: 'isEligible', actions: 'markPractice' } },
              states: {
                unaided: { on: { HINT: 'solving' } },
                solving: {
                  invoke: {
                    src: 'solver',
                    input: ({ context }) => context,
                    onDone: {
                      actions: { type: 'noteHint', params: ({ event }) => event.output },
                      target: 'hinted',
                    },
                    onError: 'failed',
                  },
                },
                hinted: {},
                failed: { on: { HINT: 'solving' } },
              },
            },
            stranded: {},
            crowded: {},
            won: {
              on: {
                NEXT: [
                  { guard: 'hasNext', actions: 'openNext', target: 'reading' },
                  { guard: 'isTrial', target: '#rulebound.screen.editor' },
                  { target: '#rulebound.screen.map' },
                ],
              },
            },
          },
          on: {
            MOVE: {
              guard: { type: 'matters', params: ({ event }) => event.move },
              actions: { type: 'move', params: ({ event }) => event.move },
              target: '.reading',
            },
            UNDO: { guard: 'canUndo', actions: 'undo', target: '.reading' },
            REDO: { guard: 'canRedo', actions: 'redo', target: '.reading' },
            RESTART: { guard: 'begun', actions: 'restart', target: '.reading' },
          },
        },
        map: { on: { SHELVE: { actions: { type: 'shelve', params: ({ event }) => event } } } },
        editor: {
          on: {
            CHANGE: { actions: { type: 'change', params: ({ event }) => event.change } },
            KEEP: { actions: 'keepDraft' },
            TEST: { actions: 'openDraft', target: 'level' },
          },
        },
        goodbye: {},
      },
      on: {
        OPEN: { actions: { type: 'open', params: ({ event }) => event.level }, target: '.level' },
        NEW_GAME: { actions: 'restart', target: '.level' },
        MAP: '.map',
        EDIT: '.editor',
        END_PLAY: '.goodbye',
      },
    },
    view: {
      initial: 'picture',
      states: {
        picture: { on: { SWITCH_VIEW: 'text' } },
        text: { on: { SWITCH_VIEW: 'picture' } },
      },
    },
  },
})

export type RuleboundActor = ActorRefFrom<typeof ruleboundMachine>
export type RuleboundSnapshot = SnapshotFrom<typeof ruleboundMachine>

export function saveOf({ context, value: { screen, view } }: RuleboundSnapshot): RuleboundSave {
  const { level, moves, undone, attempt, desk } = context
  const place = screen === 'map' || screen === 'editor' ? screen : 'level'
  return {
    settings: { view, parked: parkedOf(context), draft: desk.draft },
    progress: { screen: place, level, moves, undone, attempt: toStoredAttempt(attempt) },
  }
}
