import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { resolveExports, resolveImports, type PathConditionsMap } from 'resolve-pkg-maps'
import { foldersUp, listFiles } from '../files.ts'
import type { Request } from '../messages.ts'
import { listAliasedPaths, readManifest } from './config.ts'

export type Roots = Pick<Request, 'cwd' | 'installedIn'>

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.js', '.jsx', '.mjs', '.cts', '.cjs', '.json']
const CONDITIONS = [
  ['node', 'require'],
  ['node', 'import'],
  ['browser', 'module', 'import'],
]
const SOURCE_CONDITIONS = [['source', 'development', 'import'], ...CONDITIONS, ['types']]

export const isInstalled = (file: string): boolean => /[\\/]node_modules[\\/]/.test(file)

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile()
}

/** The first of some paths that names a file, with or without its extension, as a bundler would find it. */
function findFile(paths: string[]): string | undefined {
  const found = paths
    .flatMap((path) => [
      path,
      ...[path.replace(/\.[cm]?jsx?$/, ''), join(path, 'index')].flatMap((stem) =>
        EXTENSIONS.map((each) => stem + each),
      ),
    ])
    .find(isFile)
  return found && realpathSync(found)
}

/** A map that lacks the entry throws. */
function lookUp(find: typeof resolveImports, map: unknown, key: string, conditions: string[][]): string[] {
  return conditions.flatMap((each) => {
    try {
      return find(map as PathConditionsMap, key, each)
    } catch {
      return []
    }
  })
}

function findInPackage(folder: string, subpath: string): string | undefined {
  const { exports, source, module, main } = readManifest(folder) ?? {}
  const isOwn = !isInstalled(realpathSync(folder))
  const mapped = lookUp(resolveExports, exports, subpath, isOwn ? SOURCE_CONDITIONS : CONDITIONS)
  const fields = isOwn ? [source, module, main] : [main, module]
  const entries = [...mapped, ...(subpath ? [subpath] : [...fields.flatMap((each) => each ?? []), 'index'])]
  // A package of the project's own may not have been built, or not lately, so its sources come first.
  const sources = entries.map((entry) =>
    entry.replace(/^(\.\/)?(dist|lib|build|out)\/((esm?|cjs)\/)?/, 'src/').replace(/\.d\.ts$/, ''),
  )
  const paths = isOwn ? [...sources, ...entries, join('src', subpath)] : entries
  return findFile(paths.map((path) => join(folder, path)))
}

const workspaces = new Map<string, Map<string | undefined, string>>()

function findInWorkspace(name: string, from: string): string | undefined {
  const folders = foldersUp(dirname(from))
  const root = folders.find(
    (folder) => readManifest(folder)?.workspaces ?? existsSync(join(folder, 'pnpm-workspace.yaml')),
  )
  if (root && !workspaces.has(root)) {
    const members = listFiles(root).flatMap((file) =>
      basename(file) === 'package.json' ? dirname(file) : [],
    )
    workspaces.set(root, new Map(members.map((folder) => [readManifest(folder)?.name, folder])))
  }
  const own = folders.find((folder) => readManifest(folder)?.name === name && readManifest(folder)?.exports)
  return own ?? workspaces.get(root ?? '')?.get(name)
}

/** The folder of an installed package, as a file would find it. */
export function findInstalled(name: string, from: string, { cwd, installedIn }: Roots): string | undefined {
  return foldersUp(dirname(isInstalled(from) ? from : resolve(installedIn, relative(cwd, from))))
    .map((folder) => join(folder, 'node_modules', name))
    .find((folder) => existsSync(folder))
}

function findPackage(specifier: string, from: string, roots: Roots): string | undefined {
  const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(specifier) ?? []
  const installed = findInstalled(name, from, roots)
  const isPublished = installed !== undefined && isInstalled(realpathSync(installed))
  const folder = isPublished ? installed : (findInWorkspace(name, from) ?? installed)
  return folder && findInPackage(folder, subpath)
}

/** The file that an import means, if there is one. */
export function resolveImport(specifier: string, from: string, roots: Roots): string | undefined {
  if (/^\.\.?(\/|$)|^\//.test(specifier)) return findFile([resolve(dirname(from), specifier)])
  const home = foldersUp(dirname(from)).find(readManifest) ?? roots.cwd
  const imported = lookUp(resolveImports, readManifest(home)?.imports, specifier, SOURCE_CONDITIONS)
  const aliased = listAliasedPaths(specifier, from, (base, config) =>
    [base, `${base}/tsconfig.json`]
      .map((each) => findPackage(each, config, roots))
      .find((file) => file?.endsWith('.json')),
  )
  // Frameworks define these aliases in files that they generate, or that only a bundler reads.
  const usual = /^(?:[@~]|\$(?=lib\/))\/?(.*)/.exec(/^([@~]|\$lib)\//.test(specifier) ? specifier : '')?.[1]
  const guessed = usual === undefined ? [] : ['src', 'app', '.'].map((folder) => join(home, folder, usual))
  return (
    findFile([...imported.map((path) => join(home, path)), ...aliased, ...guessed]) ??
    findPackage(specifier, from, roots)
  )
}
