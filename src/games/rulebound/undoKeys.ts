import type { KeyBindings } from '#ui/keys.ts'

/** The keys for undo and redo, which are the same in a level and in the editor. */
export function bindUndoKeys(step: (type: 'UNDO' | 'REDO') => void): KeyBindings {
  const undo = (): void => step('UNDO')
  const redo = (): void => step('REDO')
  return { Z: undo, 'Mod+Z': undo, Y: redo, 'Mod+Y': redo, 'Shift+Z': redo, 'Mod+Shift+Z': redo }
}
