import type { Plugin, Rolldown } from 'vite'

/**
 * Left to itself, the bundler makes a chunk of every lazy component and of every module that two of them share,
 * and most of those are under a kilobyte. These groups gather them. A module goes to the first group that fits.
 */
export const CHUNKS: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'index', tags: ['$initial'] },
    // The menu, the notices and the service worker's client are fetched together, just after the first screen.
    {
      name: 'frame',
      test: /src\/shell\/(frame|AppOverlay|ContextMenu|menu|notices\/)|src\/actors\/serviceWorker/,
    },
    { name: 'common', test: /src\/ui\/(?!quick)|machines\/core\/random|synthesiser|export-helper/ },
    { name: 'table', test: /tic-tac-toe\/(table\/|Goodbye)/ },
    { name: 'quick', test: /src\/ui\/quick|machines\/core\// },
    {
      name: 'dialogs',
      test: /src\/shell\/(About|Statistics|install)|src\/storage\/|tic-tac-toe\/(dialogs|links|statistics)\//,
    },
  ],
}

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
