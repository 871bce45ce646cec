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
          on: { NEXT: { guard: 'hasNextLevel', actions: 'openNextLevel', target: 'playing' } },
        },
      },
      on: {
        MOVE: { guard: 'changesBoard', actions: ['playSound', 'addMove', 'recordWin'], target: '.playing' },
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
      on: { REMOVE_LEVELS: { actions: ['recordLevels', 'discardDrafts'] }, EDIT: 'editor' },
    },
    editor: {
      description: 'The player draws a level.',
      on: {
        SET_TOOL: { actions: 'setTool' },
        PAINT: { guard: 'isOnMap', actions: 'paint' },
        ERASE: { guard: 'isOnMap', actions: 'erase' },
        RESIZE: { actions: 'resize' },
        RENAME: { actions: 'rename' },
        UNDO: { guard: 'canUndoEdit', actions: 'undoEdit' },
        REDO: { guard: 'canRedoEdit', actions: 'redoEdit' },
        LOAD: { actions: ['setDraftAside', 'loadDraft'] },
        KEEP: { actions: 'keepDraft' },
        TEST: { actions: 'openDraft', target: 'level' },
        MAP: 'map',
      },
    },
    goodbye: { description: 'The player has finished, and sees how many levels are won.' },
  },
  // These apply on every screen.
  on: {
    OPEN: { actions: 'openLevel', target: '.level' },
    NEW_GAME: { actions: 'restartIfMoved', target: '.level' },
    END_PLAY: '.goodbye',
    SWITCH_VIEW: { actions: 'switchView' },
    KEEP_LEVELS: { actions: 'recordLevels' },
    PROFILE: { actions: 'applyProfile' },
  },
})

export type RuleboundSnapshot = SnapshotFrom<typeof ruleboundMachine>
