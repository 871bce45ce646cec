import type { SnapshotFrom } from 'xstate'
import { fromSave } from './format.ts'
import { toHintRequest } from './hint.ts'
import { ruleboundSetup } from './setup.ts'

/** Rulebound's chart. Its guards, actions and solver are defined in setup.ts. */
export const ruleboundMachine = ruleboundSetup.createMachine({
  id: 'rulebound',
  description: 'A puzzle whose rules are words that can be pushed, with a level map and an editor.',
  context: ({ input }) => fromSave(input),
  entry: 'goToSavedScreen',
  // This actor outlives the map, so that an import carries on behind another screen.
  invoke: { id: 'ownLevels', src: 'ownLevels' },
  initial: 'level',
  states: {
    level: {
      description: 'A level is open.',
      initial: 'playing',
      states: {
        playing: {
          description: 'The player can move, or ask for a hint.',
          initial: 'unaided',
          states: {
            unaided: { description: 'No hint has been asked for in this position.', on: { HINT: 'solving' } },
            solving: {
              description: 'The solver is looking for a way to win.',
              invoke: {
                src: 'solver',
                input: ({ context }) => toHintRequest(context, context.hint),
                onDone: {
                  actions: { type: 'storeHint', params: ({ event }) => event.output },
                  target: 'hinted',
                },
                onError: 'failed',
              },
            },
            hinted: { description: 'The solver’s answer is on screen.' },
            failed: { description: 'The solver could not run.', on: { HINT: 'solving' } },
          },
          always: [
            { guard: 'isWon', target: 'won' },
            { guard: 'isCrowded', target: 'crowded' },
            { guard: 'isStranded', target: 'stranded' },
          ],
        },
        stranded: { description: 'Nothing is YOU, and waiting would change nothing.' },
        crowded: { description: 'The last move would have made too many things.' },
        won: {
          description: 'Something that is YOU has reached something that is WIN.',
          on: {
            NEXT: {
              guard: { type: 'hasNextLevel', params: ({ event }) => event.ownLevels ?? [] },
              actions: { type: 'openNextLevel', params: ({ event }) => event.ownLevels ?? [] },
              target: 'playing',
            },
          },
        },
      },
      on: {
        MOVE: {
          guard: { type: 'changesBoard', params: ({ event }) => event.move },
          actions: [
            { type: 'playSound', params: ({ event }) => event.move },
            { type: 'addMove', params: ({ event }) => event.move },
            'recordWin',
          ],
          target: '.playing',
        },
        UNDO: { guard: 'canUndo', actions: 'undo', target: '.playing' },
        REDO: { guard: 'canRedo', actions: 'redo', target: '.playing' },
        RESTART: { guard: 'hasMoved', actions: 'restart', target: '.playing' },
        PRACTICE: { guard: 'canStillCount', actions: 'markPractice' },
        MAP: 'map',
        EDIT: 'editor',
        // These are tried when `won` has no next level to go to.
        NEXT: [
          { guard: 'isDraftWon', target: 'editor' },
          { guard: 'isWon', target: 'map' },
        ],
      },
    },
    map: {
      description: 'The player chooses a level, or manages their own.',
      entry: 'announceMap',
      on: {
        REMOVE_LEVELS: {
          actions: [
            { type: 'keepRecoveredDrafts', params: ({ event }) => event.ids },
            { type: 'recordLevels', params: ({ event }) => ({ remove: event.ids }) },
          ],
        },
        EDIT: 'editor',
      },
    },
    editor: {
      description: 'The player draws a level.',
      on: {
        SET_TOOL: { actions: { type: 'setTool', params: ({ event }) => event.tool } },
        PAINT: {
          guard: { type: 'isOnMap', params: ({ event }) => event.cell },
          actions: { type: 'paint', params: ({ event }) => event },
        },
        ERASE: {
          guard: { type: 'isOnMap', params: ({ event }) => event.cell },
          actions: { type: 'erase', params: ({ event }) => event.cell },
        },
        RESIZE: { actions: { type: 'resize', params: ({ event }) => event } },
        RENAME: { actions: { type: 'rename', params: ({ event }) => event.name } },
        UNDO: { guard: 'canUndoEdit', actions: 'undoEdit' },
        REDO: { guard: 'canRedoEdit', actions: 'redoEdit' },
        LOAD: {
          actions: [
            { type: 'setDraftAside', params: ({ event }) => event },
            { type: 'loadDraft', params: ({ event }) => event.level },
          ],
        },
        KEEP: { actions: { type: 'keepDraft', params: ({ event }) => event } },
        TEST: { actions: 'openDraft', target: 'level' },
        MAP: 'map',
      },
    },
    goodbye: { description: 'The player has finished, and sees how many levels are won.' },
  },
  // These apply on every screen.
  on: {
    OPEN: { actions: { type: 'openLevel', params: ({ event }) => event.level }, target: '.level' },
    NEW_GAME: { actions: 'restartIfMoved', target: '.level' },
    END_PLAY: '.goodbye',
    SWITCH_VIEW: { actions: 'switchView' },
    KEEP_LEVELS: { actions: { type: 'recordLevels', params: ({ event }) => ({ keep: event.levels }) } },
    PROFILE: { actions: { type: 'applyProfile', params: ({ event }) => event.save } },
  },
})

export type RuleboundSnapshot = SnapshotFrom<typeof ruleboundMachine>
