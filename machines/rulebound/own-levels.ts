import { assign, enqueueActions, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { RuleboundEvent } from './events.ts'
import type { Entry } from './files.ts'
import { findKept, type Library } from './library.ts'
import type { Level } from './rules/level.ts'

/** An entry of a file that could not be read as a level. */
export type BadEntry = Exclude<Entry, { level: Level }>

export interface LevelFile {
  levels: Level[]
  leftOut: BadEntry[]
}

/** A level or a set to remove or to put back, with the name that the report gives it. */
export interface NamedLevels {
  name: string
  levels: Level[]
}

/** How the latest import, removal or restoration went. */
export type Report =
  | { code: 'imported'; added: number; known: number; leftOut: BadEntry[] }
  | { code: 'importFailed'; error: unknown }
  | ({ code: 'removed' | 'restored' } & NamedLevels)

interface Context {
  report: Report | null
  /** The files that have yet to be imported, oldest first. A second may be chosen while the first is read. */
  files: File[]
  /** The levels that the player had when the latest file was chosen. */
  library: Library
}

interface ChosenFile {
  file: File
  library: Library
}

type OwnLevelsEvent =
  | ({ type: 'IMPORT' } & ChosenFile)
  | ({ type: 'REMOVE' | 'PUT_BACK' } & NamedLevels)
  | { type: 'MAP_OPENED' }
  /** Storage has taken a change, or has refused it and left it in this tab's memory. */
  | { type: 'LIBRARY_CHANGED' }

function oldestFile({ files: [file] }: Context): File {
  if (!file) throw new Error('No file is waiting.')
  return file
}

/** Changes the player's own levels from the level map. Its parent hands each change to the app to store. */
export const ownLevelsMachine = setup({
  types: { context: {} as Context, events: {} as OwnLevelsEvent, tags: {} as 'busy' },
  actors: {
    /** Reads the levels in a file. */
    readLevels: toBeProvided<LevelFile, File>('readLevels'),
  },
  guards: {
    /** A file is waiting to be read. */
    hasFiles: ({ context }) => context.files.length > 0,
    /** The file holds at least one level that can be read. */
    hasLevels: (_, { levels }: LevelFile) => levels.length > 0,
  },
  actions: {
    /** Forgets the last report. */
    startAfresh: assign({ report: null }),
    /** Queues the file, and notes which levels the player has, so that the report can count the new ones. */
    queueFile: assign(({ context }, { file, library }: ChosenFile) => ({
      files: [...context.files, file],
      library,
      report: null,
    })),
    /** Takes the oldest file off the queue. */
    dropFile: assign({ files: ({ context }) => context.files.slice(1) }),
    /** Says how many of the file’s levels are new, and which were left out. */
    showImported: assign(({ context }, { levels, leftOut }: LevelFile) => {
      const known = levels.filter((level) => findKept(context.library, level)).length
      return { report: { code: 'imported', added: levels.length - known, known, leftOut } }
    }),
    /** Says why the file could not be read. */
    showFailure: assign((_, { error }: { error: unknown }) => ({ report: { code: 'importFailed', error } })),
    /** Sends the parent chart the levels to keep. */
    keep: enqueueActions(({ enqueue }, { levels }: LevelFile) => {
      enqueue.sendParent({ type: 'KEEP_LEVELS', levels } satisfies RuleboundEvent)
    }),
    /** Sends the parent chart the levels to remove, and says so. */
    remove: enqueueActions(({ enqueue }, { name, levels }: NamedLevels) => {
      enqueue.assign({ report: { code: 'removed', name, levels } })
      enqueue.sendParent({ type: 'REMOVE_LEVELS', ids: levels.map(({ id }) => id) } satisfies RuleboundEvent)
    }),
    /** Sends the parent chart the removed levels to keep again, and says so. */
    putBack: enqueueActions(({ enqueue }, { name, levels }: NamedLevels) => {
      enqueue.assign({ report: { code: 'restored', name, levels } })
      enqueue.sendParent({ type: 'KEEP_LEVELS', levels } satisfies RuleboundEvent)
    }),
  },
}).createMachine({
  id: 'ownLevels',
  description: 'Imports the player’s own levels, removes them and puts them back.',
  context: { report: null, files: [], library: new Map() },
  initial: 'ready',
  states: {
    ready: {
      description: 'No file is being read.',
      always: { guard: 'hasFiles', target: 'reading' },
      initial: 'idle',
      states: {
        idle: { description: 'There is no change to store.' },
        storing: {
          description: 'The app stores the change.',
          tags: 'busy',
          on: { LIBRARY_CHANGED: 'changed' },
        },
        changed: { description: 'The level map shows the change.' },
      },
      on: {
        REMOVE: { actions: { type: 'remove', params: ({ event }) => event }, target: '.storing' },
        PUT_BACK: { actions: { type: 'putBack', params: ({ event }) => event }, target: '.storing' },
        MAP_OPENED: { actions: 'startAfresh', target: '.idle' },
      },
    },
    reading: {
      description: 'The oldest file is read, and nothing interrupts that.',
      tags: 'busy',
      exit: 'dropFile',
      invoke: {
        src: 'readLevels',
        input: ({ context }) => oldestFile(context),
        onDone: [
          {
            guard: { type: 'hasLevels', params: ({ event }) => event.output },
            actions: [
              { type: 'showImported', params: ({ event }) => event.output },
              { type: 'keep', params: ({ event }) => event.output },
            ],
            target: 'ready.storing',
          },
          { actions: { type: 'showImported', params: ({ event }) => event.output }, target: 'ready' },
        ],
        onError: { actions: { type: 'showFailure', params: ({ event }) => event }, target: 'ready' },
      },
      on: {
        REMOVE: { actions: { type: 'remove', params: ({ event }) => event } },
        PUT_BACK: { actions: { type: 'putBack', params: ({ event }) => event } },
        MAP_OPENED: { actions: 'startAfresh' },
      },
    },
  },
  on: { IMPORT: { actions: { type: 'queueFile', params: ({ event }) => event } } },
})
