import { requireFile, UsageError } from '../usage.ts'
import { pageRoutes } from './page.ts'
import { recordingSite } from './recording.ts'
import { serve } from './server.ts'

export interface OpenOptions {
  port?: string
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new UsageError(`--port must be a whole number from 0 to 65535, not "${text}"`)
}

/** `panelFile` is the built form of embed/index.ts. */
export async function openFile(panelFile: string, file: string, options: OpenOptions): Promise<void> {
  const port = readPort(options.port ?? '0')
  requireFile(file)
  const { script, routes } = recordingSite(file)
  const address = await serve({ ...pageRoutes(panelFile, script), ...routes }, port)
  console.log(`Showing ${file} at ${address} until you press Ctrl+C`)
}
