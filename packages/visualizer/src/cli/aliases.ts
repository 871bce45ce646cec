import {
  createFilesMatcher,
  createPathsMatcher,
  getTsconfig,
  parseTsconfig,
  type TsConfigResult,
} from 'get-tsconfig'
import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'

function findConfig(file: string): TsConfigResult | undefined {
  const nearest = getTsconfig(dirname(file))
  if (!nearest) return getTsconfig(dirname(file), 'jsconfig.json') ?? undefined
  return (nearest.config.references ?? [])
    .map(({ path }) => resolve(dirname(nearest.path), path, path.endsWith('.json') ? '' : 'tsconfig.json'))
    .filter((path) => existsSync(path))
    .map((path) => ({ path, config: parseTsconfig(path) }))
    .find((referenced) => createFilesMatcher(referenced)(file))
}

/**
 * jiti reads the `paths` of the nearest tsconfig.json and no others. This finds those in a jsconfig.json, or in a
 * config that tsconfig.json refers to, which is where Vite's templates keep them.
 */
export function findAliases(file: string): Record<string, string> {
  const found = findConfig(file)
  const match = found && createPathsMatcher(found)
  const withoutStar = (pattern: string): string => pattern.replace(/\/\*$/, '')
  return Object.fromEntries(
    Object.keys(found?.config.compilerOptions?.paths ?? {}).flatMap((pattern) => {
      const [target] = match?.(pattern) ?? []
      return target ? [[withoutStar(pattern), withoutStar(target)]] : []
    }),
  )
}
