import { chromium, type Browser, type LaunchOptions } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file))
}

/** CHROME_PATH, a Chromium on PATH, or the one Playwright has downloaded. */
export function findChromium(): string | undefined {
  const { CHROME_PATH } = process.env
  if (CHROME_PATH) {
    if (!existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names ${CHROME_PATH}, which does not exist.`)
    return CHROME_PATH
  }
  const downloaded = chromium.executablePath()
  return (
    findOnPath(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']) ??
    (existsSync(downloaded) ? downloaded : undefined)
  )
}

/** Installs one of Debian's packages where that needs no password. Returns whether it did. */
export function installWithApt(name: string): boolean {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version') || !findOnPath(['apt-get'])) return false
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const
  try {
    execFileSync('apt-get', ['update', '-qq'], options)
    execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], options)
    return true
  } catch {
    return false
  }
}

export function ensureChromium(): string {
  if (!findChromium() && !installWithApt('chromium')) {
    execFileSync(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', 'chromium'], {
      stdio: 'inherit',
    })
  }
  const found = findChromium()
  if (!found) throw new Error('No Chromium was found. Install one, or set CHROME_PATH.')
  return found
}

export const launchOptions = (): LaunchOptions => ({ executablePath: ensureChromium() })

export const launchChromium = (): Promise<Browser> => chromium.launch(launchOptions())

/**
 * Chromium's headless shell has no browser around the page, and runs the tests in half the time. Debian packages
 * it apart. Where it cannot be had, or CHROME_PATH names a browser, the tests use the whole one.
 */
export function headlessLaunchOptions(): LaunchOptions {
  const name = 'chromium-headless-shell'
  if (process.env.CHROME_PATH || !(findOnPath([name]) || installWithApt(name))) return launchOptions()
  return { executablePath: findOnPath([name]) }
}
