import ignore, { type Ignore } from 'ignore'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'

export const SOURCE = /\.([cm]?[jt]s|[jt]sx|vue|svelte)$/
const GENERATED = /\.(d\.[cm]?ts|min\.js)$/
const TEST = /\.(test|spec|test-d|cy)\.\w+$|(^|[\\/])__(tests|mocks|fixtures)__[\\/]/
/** These hold build output when they are beside a package.json. Deeper in a project they are ordinary names. */
const OUTPUT = /^(dist|build|out|coverage|storybook-static)$/

type Rules = { folder: string; patterns: Ignore }[]

/** A folder and those around it, the nearest first. */
export const foldersUp = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersUp(dirname(folder))]

/** A file that has gone, or that may not be read, is empty. */
export function readText(file: string): string {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    return ''
  }
}

function readRules(folder: string): Rules {
  const text = readText(join(folder, '.gitignore'))
  return text ? [{ folder, patterns: ignore({ ignorecase: false }).add(text) }] : []
}

/** The nearest .gitignore that mentions a path decides. A folder's path ends in a slash. */
function isIgnored(rules: Rules, path: string, ending: string): boolean {
  const verdicts = rules.map(({ folder, patterns }) =>
    patterns.test(relative(folder, path).replaceAll(sep, '/') + ending),
  )
  return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false
}

function walk(folder: string, outerRules: Rules): string[] {
  const entries = readdirSync(folder, { withFileTypes: true })
  const has = (file: string): boolean => entries.some(({ name }) => name === file)
  const rules = has('.gitignore') ? [...readRules(folder), ...outerRules] : outerRules
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name)
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return []
    if (entry.isFile()) return isIgnored(rules, path, '') ? [] : [path]
    const isOutput = OUTPUT.test(entry.name) && has('package.json')
    return entry.isDirectory() && !isOutput && !isIgnored(rules, path, '/') ? walk(path, rules) : []
  })
}

/** The files in a folder that people wrote. The folder itself is searched even if git ignores it. */
export function listFiles(folder: string): string[] {
  const around = foldersUp(folder)
  const top = around.findIndex((each) => existsSync(join(each, '.git')))
  const rules = around.slice(1, top + 1).flatMap(readRules)
  return walk(folder, isIgnored(rules, folder, '/') ? [] : rules)
}

/** The code at some absolute paths. A file that is named is never taken for a test. */
export function listSources(paths: string[]): { sources: string[]; tests: string[] } {
  const sources = new Set<string>()
  const tests = new Set<string>()
  for (const path of paths) {
    if (!statSync(path).isDirectory()) sources.add(path)
    else
      for (const file of listFiles(path))
        if (SOURCE.test(file) && !GENERATED.test(file))
          (TEST.test(relative(path, file)) ? tests : sources).add(file)
  }
  return { sources: [...sources].sort(), tests: [...tests].filter((file) => !sources.has(file)).sort() }
}

/** A path as the commands print it. */
export const showPath = (cwd: string, file: string): string => relative(cwd, file).replaceAll(sep, '/')
