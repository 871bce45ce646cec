import { shallowRef } from 'vue'

/**
 * The parts of the table that the very first screen does without. Unlike an async component, each is drawn in the
 * same frame as the move that calls for it.
 */
export const extras = shallowRef<typeof import('./extras.ts')>()

export function loadExtras(): void {
  // A chunk that fails to load is reported by the shell.
  import('./extras.ts').then((loaded) => (extras.value = loaded), console.error)
}
