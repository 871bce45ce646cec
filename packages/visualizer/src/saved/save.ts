import type { Host } from '../host.ts'
import { saveFile } from '../parts/download.ts'
import type { Recording } from '../recorder/track.ts'
import { DEFAULT_NAME } from './format.ts'
import { writeRecording } from './write.ts'

/** Gives the text of a recording's file, with the sources and the guides of the page that shows it. */
export async function recordingText(recording: Recording, host: Host): Promise<string> {
  const machines = new Set([...recording.tracks].flatMap(({ machine }) => machine ?? []))
  // A recording is worth having without its sources, which may be out of reach when the page is offline.
  const loading = [...machines].map(
    async (machine) => [machine, await host.loadSources(machine).catch(() => undefined)] as const,
  )
  const sources = new Map(await Promise.all(loading))
  return writeRecording(recording, {
    mask: host.mask,
    guide: host.guide,
    sourcesOf: (machine) => sources.get(machine),
  })
}

export async function downloadRecording(
  recording: Recording,
  host: Host,
  name = DEFAULT_NAME,
): Promise<string> {
  saveFile(name, new Blob([await recordingText(recording, host)], { type: 'application/json' }))
  return name
}
