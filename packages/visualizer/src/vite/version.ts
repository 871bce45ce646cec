import { createRequire } from 'node:module'
import { join } from 'node:path'

function findVersion(root: string): string | undefined {
  try {
    return (createRequire(join(root, 'index.js'))('xstate/package.json') as { version: string }).version
  } catch {
    return undefined
  }
}

/** Says why the panel cannot work with a project's XState, or returns undefined if it can. */
export function findXStateProblem(root: string): string | undefined {
  const version = findVersion(root)
  const [major, minor = 0] = version?.split('.').map(Number) ?? []
  if (major === 5 && minor >= 7) return undefined
  const found = version ? `this project has ${version}` : `none is installed for ${root}`
  return `The statechart visualizer is off: it needs XState 5.7 or a later 5.x, but ${found}.`
}
