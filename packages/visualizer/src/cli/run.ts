import { createJiti, type Jiti, type ModuleCache } from 'jiti'
import { readFileSync, realpathSync } from 'node:fs'
import type { AnyActorRef } from 'xstate'
import { findAliases } from './aliases.ts'

/** What a file has made so far. */
export interface Findings {
  exports: unknown
  /** The root actors that the file itself has started. */
  started: AnyActorRef[]
}

interface Run {
  finished: Promise<void>
  /** This can be asked before the file has finished. */
  findings: () => Findings
}

const ASSET =
  /\.(css|s[ac]ss|less|svg|png|jpe?g|gif|webp|avif|mp[34]|wav|ogg|woff2?|vue|svelte)$|\?(raw|url|inline)$/

/** Only a bundler can load styles, pictures and components. No chart depends on them, so each is an empty module. */
const assets = new Proxy({}, { has: (_, id) => ASSET.test(String(id)), get: () => ({ default: '' }) })

/** A file that is only waiting for one of its imports to run is in the stack too, but as an `async` frame. */
function isCalledFrom(path: string): boolean {
  const frames = new Error().stack?.split('\n') ?? []
  return frames.some((frame) => frame.includes(`${path}:`) && !frame.includes('at async '))
}

/** Notes each root actor that the code in `path` starts. It uses the copy of XState that the file will import. */
async function watchActors(jiti: Jiti, path: string, started: AnyActorRef[]): Promise<void> {
  const xstate = await jiti.import<{ Actor?: { prototype: AnyActorRef } } | undefined>('xstate', {
    try: true,
  })
  const prototype = xstate?.Actor?.prototype
  if (!prototype) return
  const { start } = prototype
  prototype.start = function (this: AnyActorRef) {
    if (!this._parent && isCalledFrom(path)) started.push(this)
    return start.call(this)
  }
}

/** Runs TypeScript or JavaScript of any module style, with the packages and aliases of its own project. */
export function runFile(file: string): Run {
  const filename = realpathSync(file)
  const cache: ModuleCache = {}
  const started: AnyActorRef[] = []

  async function run(): Promise<void> {
    const jiti = createJiti(filename, {
      fsCache: false,
      tsconfigPaths: true,
      alias: findAliases(filename),
      virtualModules: assets,
      jsx: true,
      extensions: ['.js', '.mjs', '.cjs', '.ts', '.mts', '.cts', '.tsx', '.jsx'],
    })
    await watchActors(jiti, filename, started)
    // Node shows a module's exports only once it has finished. A transpiled one shows them as they are made.
    await jiti.evalModule(readFileSync(filename, 'utf8'), {
      filename,
      cache,
      async: true,
      forceTranspile: true,
    })
  }

  return { finished: run(), findings: () => ({ exports: cache[filename]?.exports, started }) }
}
