import { resolve } from 'node:path'
import type { Visualizer, VisualizerOptions } from '../options.ts'
import { createRecorder, type Recorder } from '../recorder/recorder.ts'
import { DEFAULT_NAME } from '../saved/format.ts'
import { writeRecording } from '../saved/write.ts'
import { runtimeSources } from '../source/runtime.ts'
import { createAutosave, type Autosave } from './autosave.ts'
import { writeWhole } from './file.ts'

export type { Visualizer, VisualizerOptions }

interface Session {
  recorder: Recorder
  mask: Set<string | RegExp>
  getText: () => string
  autosave?: Autosave
}

/** Visualizers that name one file share a recording, so that they do not overwrite each other's actors. */
const sessions = new Map<string, Session>()

const doNothing = (): void => undefined

function openSession({ file, ticks }: VisualizerOptions, path: string): Session {
  const shared = file === false ? undefined : sessions.get(path)
  if (shared) return shared
  const recorder = createRecorder({ ticks, keepsEndedRoots: true })
  const mask: Session['mask'] = new Set()
  const getText = (): string => writeRecording(recorder, { mask: [...mask], sourcesOf: runtimeSources })
  if (file === false) return { recorder, mask, getText }
  const session = { recorder, mask, getText, autosave: createAutosave(path, getText, file === undefined) }
  sessions.set(path, session)
  return session
}

/** The entry point of the package in Node. It records every actor that it inspects to a file. */
export function createVisualizer(options: VisualizerOptions = {}): Visualizer {
  const { file = DEFAULT_NAME } = options
  if (file !== false && (typeof file !== 'string' || file === ''))
    throw new TypeError('The file of createVisualizer must be a path or false.')
  const path = resolve(file || DEFAULT_NAME)
  const { recorder, mask, getText, autosave } = openSession(options, path)
  for (const name of options.mask ?? []) mask.add(name)
  let isDestroyed = false

  return {
    inspect(inspected) {
      if (isDestroyed) return
      recorder.inspect(inspected)
      autosave?.schedule()
    },
    getRecording: () => new Promise((done) => done(getText())),
    save: (to = path) =>
      new Promise((done) => {
        writeWhole(resolve(to), getText())
        done(resolve(to))
      }),
    open: doNothing,
    close: doNothing,
    destroy() {
      isDestroyed = true
      autosave?.flush()
    },
  }
}
