import { execFileSync } from 'node:child_process'
import { installWithApt } from './chromium.ts'

/** Installs a server from Debian, and turns off the system service that comes with it. Returns whether it did. */
export function installServer(name: string): boolean {
  if (!installWithApt(name)) return false
  execFileSync('invoke-rc.d', [name, 'stop'], { stdio: 'inherit' })
  execFileSync('update-rc.d', [name, 'disable'], { stdio: 'inherit' })
  return true
}
