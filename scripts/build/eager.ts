import type { Plugin } from 'vite'

/**
 * Asks Chromium to compile the first script on another thread while it downloads. It would otherwise compile each
 * function when it is first called, which holds up the first screen and the first move.
 */
export const compileEagerly = (): Plugin => ({
  name: 'crosshatch:compile-eagerly',
  apply: 'build',
  // The comment counts only on the first line, where Vite would put code above a banner.
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const output of Object.values(bundle))
        if (output.type === 'chunk' && output.isEntry)
          output.code = `//# allFunctionsCalledOnLoad\n${output.code}`
    },
  },
})
