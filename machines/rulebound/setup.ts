import { assign, enqueueActions, sendTo, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import { asPractice } from '#machines/core/attempt.ts'
import type { Emitted, GameInput } from '#machines/core/game.ts'
import { isTestingDraft, isWon, switchLevel, updatePlay, type Context } from './context.ts'
import {
  DRAFT_TEST_ID,
  ERASER,
  followDraft,
  hasSameMap,
  openInEditor,
  paint,
  redoEdit,
  resize,
  toKeptLevel,
  undoEdit,
  updateDraft,
  type Tool,
} from './editor.ts'
import type { SearchResult } from './engine/search.ts'
import type { RuleboundEvent } from './events.ts'
import { toOwnLevel } from './files.ts'
import { readSharedLists, type RuleboundSave } from './format.ts'
import type { HintRequest } from './hint.ts'
import {
  addStep,
  changesPosition,
  currentPosition,
  isStranded,
  movesSinceRestart,
  redoStep,
  RESTART,
  undoStep,
} from './history.ts'
import { toLevelsResult, toWinResult, type LevelsChange, type RuleboundResult } from './statistics.ts'
import { findNextLevel } from './levels/index.ts'
import { hasUnkeptChanges, withoutLevels } from './library.ts'
import { ownLevelsMachine } from './own-levels.ts'
import { getBoard, mapId, type Level } from './rules/level.ts'
import { hasCell, isMove } from './rules/things.ts'
import { chooseCue } from './step.ts'

/** The actors, guards and actions that the chart in machine.ts names. */
export const ruleboundSetup = setup({
  types: {
    context: {} as Context,
    events: {} as RuleboundEvent,
    input: {} as GameInput<RuleboundSave>,
    emitted: {} as Emitted<RuleboundResult>,
    children: {} as { ownLevels: 'ownLevels' },
  },
  actors: {
    /** Searches for a way to win from this position. */
    solver: toBeProvided<SearchResult, HintRequest>('solver'),
    /** Imports the player’s own levels, removes them and puts them back. */
    ownLevels: ownLevelsMachine,
  },
  guards: {
    /** The move changes something on the board. */
    changesBoard: ({ context }, move: string) => isMove(move) && changesPosition(context, move),
    /** There is a move to take back. */
    canUndo: ({ context }) => context.moves !== '',
    /** A move has been taken back, and can be played again. */
    canRedo: ({ context }) => context.undone !== '',
    /** The player has moved since the level was last started. */
    hasMoved: ({ context }) => movesSinceRestart(context) !== '',
    /** Something that is YOU has reached something that is WIN. */
    isWon: ({ context }) => isWon(context),
    /** The last move would have made too many things. */
    isCrowded: ({ context }) => currentPosition(context).outcome === 'crowded',
    /** Nothing is YOU, and waiting would change nothing. */
    isStranded: ({ context }) => isStranded(context),
    /** The level is not won yet, and still counts in the statistics. */
    canStillCount: ({ context }) => context.attempt.eligible && !isWon(context),
    /** Another level follows this one. */
    hasNextLevel: ({ context }, ownLevels: readonly Level[]) =>
      findNextLevel(context.level, ownLevels) !== undefined,
    /** The level is the editor’s draft, and it has been won. */
    isDraftWon: ({ context }) => isTestingDraft(context) && isWon(context),
    /** The cell is on the draft’s map. */
    isOnMap: ({ context }, cell: number) => hasCell(getBoard(context.editor.draft), cell),
    /** There is a change to the map to take back. */
    canUndoEdit: ({ context }) => context.editor.past.length > 0,
    /** A change to the map has been taken back, and can be made again. */
    canRedoEdit: ({ context }) => context.editor.future.length > 0,
  },
  actions: {
    /** Goes to the screen that was saved. */
    goToSavedScreen: enqueueActions(({ context: { startAt }, enqueue }) => {
      if (startAt === 'map') enqueue.raise({ type: 'MAP' })
      if (startAt === 'editor') enqueue.raise({ type: 'EDIT' })
    }),
    // The open level is this tab's own, and stays as it is.
    /** Takes up the drafts, paused levels and view as another tab or an import has left them. */
    applyProfile: assign(({ context }, { settings }: RuleboundSave) => {
      return {
        ...readSharedLists(settings),
        view: settings.view,
        editor: followDraft(context.editor, settings.draft),
      }
    }),
    /** Switches between drawing levels as a garden and writing them out as text. */
    switchView: assign({ view: ({ context }) => (context.view === 'text' ? 'picture' : 'text') }),

    // It compares the positions on either side of the move, so it runs before `addMove`.
    /** Asks for a sound if the move wins, loses, or makes or breaks a rule. */
    playSound: enqueueActions(({ context, enqueue }, move: string) => {
      const before = currentPosition(context)
      const after = currentPosition({ ...context, ...addStep(context, move) })
      const cue = chooseCue(getBoard(context.level), before, after)
      if (cue) enqueue.emit({ type: 'cue', cue })
    }),
    /** Adds the move to those played. */
    addMove: assign(({ context }, move: string) => updatePlay(context, addStep(context, move))),
    // A win is recorded by its move and not on entry to `won`, because a redo or a reload enters `won` too.
    /** If the move won the level, hands the win to the app to store. A test’s win is stored as a solution. */
    recordWin: enqueueActions(({ context, enqueue }) => {
      if (!isWon(context)) return
      const { level, attempt, editor, levelChanges } = context
      const solution = movesSinceRestart(context)
      if (!isTestingDraft(context)) {
        if (attempt.eligible) enqueue.emit({ type: 'result', ...toWinResult(attempt, level, solution) })
        return
      }
      const solved = { level: mapId(level), moves: solution }
      enqueue.emit({ type: 'result', ...toLevelsResult(context, { solved }) })
      enqueue.assign({ levelChanges: levelChanges + 1 })
      // The draft may have been redrawn since the test began, here or in another tab.
      if (hasSameMap(level, editor.draft)) enqueue.assign({ editor: updateDraft(editor, { solution }) })
    }),
    /** Takes back the last move. */
    undo: assign(({ context }) => updatePlay(context, undoStep(context))),
    /** Plays again the move that was taken back. */
    redo: assign(({ context }) => updatePlay(context, redoStep(context))),
    /** Puts the level back as it began, in a step that can be undone. */
    restart: assign(({ context }) => updatePlay(context, addStep(context, RESTART))),
    /** Puts the level back as it began, unless it is there already. */
    restartIfMoved: assign(({ context }) =>
      movesSinceRestart(context) === '' ? {} : updatePlay(context, addStep(context, RESTART)),
    ),
    /** Keeps this attempt out of the statistics. */
    markPractice: assign(({ context }) => {
      const attempt = asPractice(context.attempt)
      return context.moves === '' ? { attempt } : updatePlay(context, { attempt })
    }),
    /** Remembers the solver’s answer, and the position that it is for. */
    storeHint: assign({
      hint: ({ context }, result: SearchResult) => ({ result, after: movesSinceRestart(context) }),
    }),

    /** Sends MAP_OPENED to the chart of the player’s own levels. */
    announceMap: sendTo('ownLevels', { type: 'MAP_OPENED' }),
    /** Opens the chosen level. */
    openLevel: assign(({ context }, level: Level) => switchLevel(context, level)),
    /** Opens the level that follows this one. */
    openNextLevel: assign(({ context }, ownLevels: readonly Level[]) =>
      switchLevel(context, findNextLevel(context.level, ownLevels) ?? context.level),
    ),
    /** Opens the editor’s draft as a level to play. */
    openDraft: assign(({ context }) => switchLevel(context, { ...context.editor.draft, id: DRAFT_TEST_ID })),
    /** Hands the app the player’s levels to keep or to remove. */
    recordLevels: enqueueActions(({ context, enqueue }, change: LevelsChange) => {
      enqueue.emit({ type: 'result', ...toLevelsResult(context, change) })
      enqueue.assign({ levelChanges: context.levelChanges + 1 })
    }),
    /** Keeps any recovered drafts that are about to be removed, so that they can be put back as a level can. */
    keepRecoveredDrafts: enqueueActions(({ context, enqueue }, ids: string[]) => {
      const recovered = withoutLevels(context.recovered, ids)
      const keep = context.recovered
        .filter((draft) => !recovered.includes(draft))
        .map(toKeptLevel)
        .map(toOwnLevel)
      if (keep.length === 0) return
      enqueue.emit({ type: 'result', ...toLevelsResult(context, { keep }) })
      enqueue.assign({ recovered, levelChanges: context.levelChanges + 1 })
    }),

    /** Chooses what the editor paints with. */
    setTool: assign(({ context }, tool: Partial<Tool>) => ({ tool: { ...context.tool, ...tool } })),
    /** Paints one cell with the chosen tool. */
    paint: assign(({ context }, { cell, continuesStroke }: { cell: number; continuesStroke?: boolean }) => ({
      editor: paint(context.editor, cell, context.tool, continuesStroke),
    })),
    /** Empties one cell. */
    erase: assign(({ context }, cell: number) => ({ editor: paint(context.editor, cell, ERASER) })),
    /** Changes the width and height of the draft. */
    resize: assign(({ context }, { width, height }: { width: number; height: number }) => ({
      editor: resize(context.editor, width, height),
    })),
    /** Changes the name of the draft. */
    rename: assign(({ context }, name: string) => ({ editor: updateDraft(context.editor, { name }) })),
    /** Takes back the last change to the map. */
    undoEdit: assign({ editor: ({ context }) => undoEdit(context.editor) }),
    /** Makes again the change that was taken back. */
    redoEdit: assign({ editor: ({ context }) => redoEdit(context.editor) }),
    /** Hands the app the draft, to keep among the player’s levels. */
    keepDraft: enqueueActions(
      ({ context, enqueue }, { original, copyName }: { original?: Level; copyName?: string }) => {
        const { editor, levelChanges } = context
        const name = copyName ?? editor.draft.name
        const level = toOwnLevel(toKeptLevel({ ...editor.draft, name, set: original?.set }))
        const remove = original && original.id !== level.id ? [original.id] : []
        enqueue.emit({ type: 'result', ...toLevelsResult(context, { keep: [level], remove }) })
        enqueue.assign({ editor: updateDraft(editor, level), levelChanges: levelChanges + 1 })
      },
    ),
    /** Sets the present draft aside if it has changes that would be lost. */
    setDraftAside: enqueueActions(
      ({ context: { editor, recovered }, enqueue }, { original }: { original?: Level }) => {
        const { draft } = editor
        if (hasUnkeptChanges(draft, original))
          enqueue.assign({ recovered: [...withoutLevels(recovered, [toKeptLevel(draft).id]), draft] })
        // A draft from a backup or an older save may hold a solution that the kept level lacks.
        else if (original && draft.solution && !original.solution)
          enqueue.raise({ type: 'KEEP_LEVELS', levels: [{ ...original, solution: draft.solution }] })
      },
    ),
    /** Opens a level in the editor. */
    loadDraft: assign(({ context }, level: Level) => {
      const recovered = withoutLevels(context.recovered, [toKeptLevel(level).id])
      return { editor: openInEditor(level), recovered }
    }),
  },
})
