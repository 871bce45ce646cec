import type { Plugin, Rolldown } from 'vite'

const SHELL = /src\/shell\/(frame|AppOverlay|ContextMenu|menu|notices\/)|src\/actors\/serviceWorker/
const SHARED =
  /src\/ui\/(?!quick|words|readText|CopiedLink|NamedSentence)|machines\/core\/random|synthesiser|export-helper/

/**
 * Left to itself, the bundler makes a chunk of every lazy component and of every module that two of them share,
 * and most of those are under a kilobyte. These groups gather them. A module goes to the first group that fits.
 */
export const CHUNKS: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'index', tags: ['$initial'] },
    // Every visit fetches the menu, the notices, the service worker's client and what all games share, after the first screen.
    { name: 'frame', test: (id) => SHELL.test(id) || SHARED.test(id) },
    { name: 'table', test: /tic-tac-toe\/(table\/|Goodbye)/ },
    {
      name: 'quick',
      test: /src\/ui\/quick|describe\/quick|machines\/core\/(attempt|clock|hash|scores|ticks)/,
    },
    {
      name: 'words',
      test: /src\/ui\/words\/(WordOptions|builtIn)|machines\/core\/(word|letters|savedLists)/,
    },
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
