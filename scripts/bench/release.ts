import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { startServer, type RunningServer } from '../server.ts'

/** The commit of the first release, which the benchmarks compare this one with. */
export const RELEASE = 'edcb704'

/** It is outside the checkout, where no linter or test runner would find it. */
const CACHE = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
  'crosshatch',
  `release-${RELEASE}`,
)

function run(command: string, args: string[], cwd: string): void {
  execFileSync(command, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] })
}

function buildRelease(): void {
  // It is built under another name, so that an interrupted build is never taken for a whole one.
  const folder = `${CACHE}.partial`
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  try {
    run('git', ['archive', '--output', join(folder, 'source.tar'), RELEASE], '.')
  } catch (cause) {
    throw new Error(
      `Commit ${RELEASE} is not in this clone. Run "git fetch --unshallow", or name a built checkout in RELEASE_DIR.`,
      { cause },
    )
  }
  run('tar', ['-xf', 'source.tar'], folder)
  run('npm', ['ci', '--ignore-scripts'], folder)
  run('npm', ['run', 'compile'], folder)
  renameSync(folder, CACHE)
}

/** A built checkout of the release: the one that RELEASE_DIR names, or else one made from git history and kept. */
export function releaseFolder(): string {
  const { RELEASE_DIR } = process.env
  if (RELEASE_DIR) {
    if (!existsSync(join(RELEASE_DIR, 'dist/index.html')))
      throw new Error(`RELEASE_DIR names ${RELEASE_DIR}, which has no dist/index.html.`)
    return resolve(RELEASE_DIR)
  }
  if (!existsSync(CACHE)) buildRelease()
  return CACHE
}

/** Serves a built checkout with its own command, and so with its own compression and headers. */
export const serveCheckout = (cwd: string): Promise<RunningServer> =>
  startServer(process.execPath, ['dist-cli/crosshatch.js', 'serve'], { cwd })
