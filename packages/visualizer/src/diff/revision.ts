import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { UsageError } from '../cli/usage.ts'

/** A commit of the repository whose work tree is at `top`. */
export interface Revision {
  top: string
  commit: string
}

/** The files that can take part in making a machine. */
const CODE = /\.([cm]?[jt]sx?|vue|svelte|astro|jsonc?|ya?ml)$|(^|\/)\.gitignore$/

function git(cwd: string, args: string[], { input = '', env = {} } = {}): string {
  return execFileSync('git', args, {
    cwd,
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Infinity,
  })
}

function askGit(cwd: string, args: string[], complaint: string): string {
  try {
    return git(cwd, args).trim()
  } catch (error) {
    const { code, stderr = '' } = error as { code?: string; stderr?: string }
    if (code === 'ENOENT') throw new Error('diff needs git, which is not installed', { cause: error })
    const isExpected = !/^fatal: /.test(stderr) || /not a git repository/i.test(stderr)
    throw new UsageError(
      isExpected ? complaint : `git says: ${stderr.split('\n')[0]?.slice('fatal: '.length)}`,
    )
  }
}

/** Looks a revision up in the repository that holds a folder. `shown` is what the user called that place. */
export function findRevision(ref: string, folder: string, shown: string): Revision {
  const top = askGit(folder, ['rev-parse', '--show-toplevel'], `${shown} is not in a git repository`)
  const verify = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]
  return { top: realpathSync(top), commit: askGit(top, verify, `git knows no revision named "${ref}"`) }
}

/** Links the installed packages into the copy. A package of the repository's own is linked to its older self. */
function linkPackages(top: string, copy: string, folder: string): void {
  if (!existsSync(join(top, folder))) return
  mkdirSync(join(copy, folder), { recursive: true })
  for (const name of readdirSync(join(top, folder))) {
    const entry = join(folder, name)
    if (name.startsWith('@')) linkPackages(top, copy, entry)
    if (/^[@.]/.test(name) || !existsSync(join(top, entry))) continue
    const installed = realpathSync(join(top, entry))
    const place = relative(top, installed)
    const isOwn =
      !isAbsolute(place) && !place.split(sep).some((part) => part === '..' || part === 'node_modules')
    symlinkSync(isOwn ? join(copy, place) : installed, join(copy, entry), 'junction')
  }
}

/** Writes a revision's code into an empty folder, and returns the copy's top. It uses an index of its own. */
export function copyRevision({ top, commit }: Revision, folder: string): string {
  const copy = join(folder, 'tree')
  mkdirSync(copy)
  const env = { GIT_INDEX_FILE: join(folder, 'index'), GIT_LFS_SKIP_SMUDGE: '1' }
  const settings = [
    '-c',
    'core.splitIndex=false',
    '-c',
    'core.sparseCheckout=false',
    '-c',
    `core.hooksPath=${folder}`,
  ]
  git(top, [...settings, 'read-tree', commit], { env })
  const files = git(top, [...settings, 'ls-files', '-z'], { env })
    .split('\0')
    .filter((file) => CODE.test(file) && !file.split('/').includes('node_modules'))
  git(top, [...settings, 'checkout-index', '-z', '--stdin', `--prefix=${copy}/`], {
    env,
    input: files.join('\0'),
  })
  const packages = files.filter((file) => /(^|\/)package\.json$/.test(file)).map((file) => dirname(file))
  for (const each of new Set(['.', ...packages])) linkPackages(top, copy, join(each, 'node_modules'))
  return copy
}
