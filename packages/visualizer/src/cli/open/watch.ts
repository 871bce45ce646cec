import { readdirSync, statSync, watch, type FSWatcher } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { SOURCE } from '../../project/files.ts'

/** An editor may take several steps to save a file, so a change is reported once it has been quiet for this long. */
const QUIET_MS = 80

const canChangeAChart = (name: string): boolean => SOURCE.test(name) || name.endsWith('.json')

const isSkipped = (name: string): boolean => name === 'node_modules' || name.startsWith('.')

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

/** A folder and all those in it. One that cannot be read, or has just been removed, has none in it. */
function listFolders(folder: string): string[] {
  try {
    const inside = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !isSkipped(entry.name))
      .flatMap(({ name }) => listFolders(join(folder, name)))
    return [folder, ...inside]
  } catch {
    return []
  }
}

/**
 * Reports changes to the source at a path. It watches folders, because a watcher of a file is lost when an editor
 * renames another over it. The function that it returns looks for new folders, and adds those of some more files.
 */
export function watchSource(path: string, onChange: () => void): (files: string[]) => void {
  const root = resolve(path)
  const known = new Set<string>()
  let watchers: FSWatcher[] = []
  let timer: NodeJS.Timeout | undefined
  let hasWarned = false

  function notice(folder: string, name: string | null): void {
    const changed = join(folder, name ?? '')
    const isOwnFolder = known.has(changed) || (changed.startsWith(root) && isFolder(changed))
    if (name && (isSkipped(name) || !(canChangeAChart(name) || isOwnFolder))) return
    clearTimeout(timer)
    timer = setTimeout(onChange, QUIET_MS)
  }

  function start(folder: string): FSWatcher[] {
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => notice(folder, name))
      return [watcher.on('error', () => notice(folder, null))]
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      if (code === 'ENOENT' || hasWarned) return []
      hasWarned = true
      console.error(`statechart: some changes will not be seen: ${message}`)
      return []
    }
  }

  return (files) => {
    const outside = files.filter((file) => !file.includes('node_modules')).map((file) => dirname(file))
    // A folder stays known, for a file that is broken imports nothing. The parent shows if the root itself is replaced.
    for (const folder of [dirname(root), ...listFolders(root), ...outside]) known.add(folder)
    // A folder that was removed and made again needs a new watcher.
    const old = watchers
    watchers = [...known].flatMap(start)
    for (const watcher of old) watcher.close()
  }
}
