import type { AnyMachineSnapshot } from 'xstate'
import { statePath } from '../chart/model.ts'
import type { ActorSnapshot } from '../recorder/track.ts'

/** The paths of the active states, parents first. The root is always active, and is left out. */
export const activePaths = (snapshot: ActorSnapshot): readonly string[] =>
  snapshot.savedStates ??
  ((snapshot as Partial<AnyMachineSnapshot>)._nodes ?? [])
    .filter(({ parent }) => parent)
    .sort((a, b) => a.order - b.order)
    .map(statePath)

/** The last key of a path, without the escapes that `statePath` adds. */
const lastKey = (path: string): string => /(?:\\.|[^\\.])*$/.exec(path)?.[0].replace(/\\(.)/g, '$1') ?? path

/** The paths of the innermost active states, leaving out those that were active in an earlier snapshot. */
export function innermostPaths(snapshot: ActorSnapshot, earlier?: ActorSnapshot): string[] {
  const old = earlier ? activePaths(earlier) : []
  return activePaths(snapshot).filter(
    (path, index, paths) => !paths[index + 1]?.startsWith(`${path}.`) && !old.includes(path),
  )
}

/** The same states, by their names. */
export const innermostStates = (snapshot: ActorSnapshot, earlier?: ActorSnapshot): string[] =>
  innermostPaths(snapshot, earlier).map(lastKey)
