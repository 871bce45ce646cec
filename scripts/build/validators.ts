import type { Plugin } from 'vite'

/** The modules of the first load that validate anything. */
const FIRST_LOAD =
  /machines\/(app\/preferences|core\/(schema|records)|tic-tac-toe\/\w+)\.ts$|storage\/journal\.ts$/

/**
 * Valibot is one module, and a bundler cannot split a module, so every validator that any lazy part uses would be in
 * the first load. This gives the lazy parts a copy of their own. Schemas are plain objects, so the two work together.
 */
export const lazyValidators = (): Plugin => ({
  name: 'crosshatch:validators',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^valibot$/ },
    async handler(source, importer = '') {
      const resolved = await this.resolve(source, importer)
      return resolved && !FIRST_LOAD.test(importer) ? { ...resolved, id: `${resolved.id}?lazy` } : resolved
    },
  },
})
