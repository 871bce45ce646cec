// This runs before anything is installed, so it is plain JavaScript and imports no package.
import { spawnSync } from 'node:child_process'

/**
 * The environment for an npm that a script starts. `npm run` exports the user's `allow-scripts` setting, and an npm
 * that finds it there refuses to install a project. It still reads the setting from the user's npmrc.
 */
export const npmEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => name.toLowerCase() !== 'npm_config_allow_scripts'),
)

/**
 * Runs npm and shows nothing, unless it fails. Then it shows all that npm printed, and ends this process.
 * @param {string} args
 */
export async function runNpmQuietly(args) {
  // A shell finds npm on every platform. On Windows it is npm.cmd, which cannot be started without one.
  const { status, stdout, error } = spawnSync(`npm ${args} 2>&1`, {
    shell: true,
    env: npmEnvironment,
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  if (status === 0) return
  // Exiting before the write has finished would cut a long message short.
  await new Promise((done) =>
    process.stderr.write(`${error?.message ?? stdout}\n"npm ${args}" failed.\n`, done),
  )
  process.exit(status ?? 1)
}
