import type { ProfileEvent, ShellEvent } from '#machines/core/game.ts'
import type { Tool } from './editor.ts'
import type { RuleboundSave } from './format.ts'
import type { Level } from './rules/level.ts'

type PlayEvent =
  /** `move` is one of the letters in `MOVES`. */
  | { type: 'MOVE'; move: string }
  | { type: 'RESTART' | 'HINT' | 'SWITCH_VIEW' }
  /** The player's own levels follow one another as the built-in ones do, but the app stores them. */
  | { type: 'NEXT'; ownLevels?: readonly Level[] }

type MapEvent =
  | { type: 'OPEN'; level: Level }
  | { type: 'KEEP_LEVELS'; levels: Level[] }
  | { type: 'REMOVE_LEVELS'; ids: string[] }

type EditorEvent =
  | { type: 'SET_TOOL'; tool: Partial<Tool> }
  /** The cells of one drag make one undo step. */
  | { type: 'PAINT'; cell: number; continuesStroke?: boolean }
  | { type: 'ERASE'; cell: number }
  | { type: 'RESIZE'; width: number; height: number }
  | { type: 'RENAME'; name: string }
  /** `original` is the kept level that the present draft stands for. A draft that differs from it is set aside. */
  | { type: 'LOAD'; level: Level; original?: Level }
  /** The draft takes the place of `original`, if there is one. It is kept under `copyName`, if there is one. */
  | { type: 'KEEP'; original?: Level; copyName?: string }
  | { type: 'TEST' }

export type RuleboundEvent =
  | ShellEvent
  | ProfileEvent<RuleboundSave>
  | PlayEvent
  | MapEvent
  | EditorEvent
  /** In a level these step through the moves, and in the editor through the changes to the map. */
  | { type: 'UNDO' | 'REDO' }
  | { type: 'MAP' | 'EDIT' }
