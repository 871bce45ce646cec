import { execFileSync } from 'node:child_process'
import { mkdirSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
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
  return copy
}
