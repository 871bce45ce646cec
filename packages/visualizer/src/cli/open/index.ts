import { statSync } from 'node:fs'
import { SOURCE } from '../../project/files.ts'
import { UsageError } from '../usage.ts'
import { pageRoutes, type Site } from './page.ts'
import { recordingSite } from './recording.ts'
import { serve } from './server.ts'
import { simulatorSite } from './simulator.ts'

export interface OpenOptions {
  port?: string
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new UsageError(`--port must be a whole number from 0 to 65535, not "${text}"`)
}

async function siteFor(path: string): Promise<Site> {
  const found = statSync(path, { throwIfNoEntry: false })
  if (!found) throw new UsageError(`cannot read ${path}: there is no such file or folder`)
  return found.isDirectory() || SOURCE.test(path) ? simulatorSite(path) : recordingSite(path)
}

/** `panelFile` is the built form of embed/bundle.ts. */
export async function openPath(panelFile: string, path: string, options: OpenOptions): Promise<void> {
  const port = readPort(options.port ?? '0')
  const { script, routes } = await siteFor(path)
  const address = await serve({ ...pageRoutes(panelFile, script), ...routes }, port)
  console.log(`Showing ${path} at ${address} until you press Ctrl+C`)
}
