import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { errorMessage } from '../../errors.ts'
import { checkSize, readRecording } from '../../saved/read.ts'
import { UsageError } from '../usage.ts'
import type { Site } from './page.ts'

function readText(file: string): string {
  const found = statSync(file)
  if (!found.isFile()) throw new Error('it is not an ordinary file')
  checkSize(found.size)
  return new TextDecoder().decode(readFileSync(file))
}

/** The script and the route that show a recording. Each visit reads the file again, as a running program rewrites it. */
export function recordingSite(file: string): Site {
  try {
    readRecording(readText(file))
  } catch (cause) {
    throw new UsageError(`cannot open ${file}: ${errorMessage(cause)}`, { cause })
  }
  const script = `import { createVisualizer } from '/visualizer.js'
const name = ${JSON.stringify(basename(file))}
const container = document.querySelector('main')
const reply = await fetch('/recording.json')
document.title = name
if (reply.ok) createVisualizer({ container, recording: new File([await reply.blob()], name) })
else container.textContent = \`Cannot open \${name}: \${await reply.text()}\`
`
  return { script, routes: { '/recording.json': () => ({ type: 'application/json', body: readText(file) }) } }
}
