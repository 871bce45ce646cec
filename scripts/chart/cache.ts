import { layOutEveryView, type ChartState } from 'crosshatch-visualizer/chart'
import { createHash, randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const CACHE = 'node_modules/.cache/chart-layouts'
const LAYOUT_CODE = 'packages/visualizer/src/layout'

/** A layout depends on the chart, on the code that makes it, and on ELK's version. */
function fingerprint(chart: ChartState): string {
  const files = readdirSync(LAYOUT_CODE).map((name) => join(LAYOUT_CODE, name))
  const hash = createHash('sha256').update(JSON.stringify(chart))
  for (const file of [...files, 'node_modules/elkjs/package.json']) hash.update(readFileSync(file))
  return hash.digest('hex')
}

/** Every view of a chart, as JSON. Laying them out is slow, so a build reuses what an earlier one made. */
export async function cachedLayouts(chart: ChartState): Promise<string> {
  const file = join(CACHE, `${fingerprint(chart)}.json`)
  if (existsSync(file)) return readFileSync(file, 'utf8')
  const json = JSON.stringify(await layOutEveryView(chart))
  // A build that is stopped must not leave half a file for the next one.
  const unfinished = join(CACHE, randomUUID())
  mkdirSync(CACHE, { recursive: true })
  writeFileSync(unfinished, json)
  renameSync(unfinished, file)
  return json
}
