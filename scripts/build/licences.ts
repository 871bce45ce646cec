import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin, Rolldown } from 'vite'

interface Manifest {
  name: string
  version: string
  license: string
  repository?: string | { url: string }
}

const INTRODUCTION = '# Licences\n\nThis build contains these libraries.\n'

/** The folder of each package that has code in the bundle. */
function listPackages(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .flatMap((output) => (output.type === 'chunk' ? output.moduleIds : []))
    .flatMap((id) => /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0] ?? [])
}

function describePackage(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim()
  const { name, version, license, repository } = JSON.parse(read('package.json')) as Manifest
  // Some licences, such as that of elkjs, ask for a statement of where the source can be had.
  const source = typeof repository === 'object' ? repository.url : repository
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map(read)
  return [`## ${name} - ${version} (${license})`, source && `Source: ${source}`, ...texts]
    .filter(Boolean)
    .join('\n\n')
}

/**
 * Writes licences.txt. Vite's own list leaves out what only a worker uses, so `forWorkers` goes in `worker.plugins`.
 * `alsoShipped` names the packages that reach the build without passing through Vite.
 */
export function licences(alsoShipped: string[] = []): { plugin: Plugin; forWorkers: () => Plugin[] } {
  const folders = alsoShipped.map((name) => join('node_modules', name))
  return {
    forWorkers: () => [
      {
        name: 'crosshatch:worker-licences',
        generateBundle: (_, bundle) => void folders.push(...listPackages(bundle)),
      },
    ],
    plugin: {
      name: 'crosshatch:licences',
      generateBundle(_, bundle) {
        const notices = new Set([...new Set([...folders, ...listPackages(bundle)])].map(describePackage))
        const source = `${INTRODUCTION}\n${[...notices].sort().join('\n\n')}\n`
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source })
      },
    },
  }
}
