import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createApp } from '#server/app.ts'
import { createUser } from '#server/classroom/accounts.ts'
import { addClassroom } from '#server/classroom/api.ts'
import { openDatabase } from '#server/classroom/database/open.ts'
import { JOBS } from '#server/classroom/jobs/jobs.ts'
import { TEACHER } from '../client.ts'
import { hostSite } from '../host.ts'
import { toExpression } from './browser.ts'
import { prelude, type Conditions } from './prelude.ts'

export interface Site {
  url: string
  stop(): Promise<void>
}

/** Copies a build, with the prelude as its page's first script. WebKit's driver has no way to add one. */
function copyWithPrelude(build: string, copy: string, conditions: Conditions): void {
  cpSync(build, copy, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) })
  const page = join(copy, 'index.html')
  const script = `<script>${toExpression(prelude, [conditions])}</script>`
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(/<meta charset.*?>/, (charset) => charset + script),
  )
}

async function hostClassroom(dir: string, folder: string): Promise<Site> {
  const db = await openDatabase({ folder })
  await createUser(db, { ...TEACHER, role: 'teacher' })
  const app = createApp(dir)
  await addClassroom(app, { db, runJob: (name, input) => JOBS[name](db, input) })
  return {
    url: `${await app.listen({ host: '127.0.0.1', port: 0 })}/`,
    async stop() {
      app.server.closeAllConnections()
      await app.close()
      await db.destroy()
    },
  }
}

/** Serves a build on a new port. The browser has stored nothing for that origin, so it is a first visit. */
export async function openSite(build: string, conditions: Conditions, isClassroom: boolean): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), 'crosshatch-tour-'))
  const dir = join(folder, 'site')
  copyWithPrelude(build, dir, conditions)
  const site = await (isClassroom ? hostClassroom(dir, folder) : hostSite({ dir, rooms: true }))
  return {
    url: site.url,
    async stop() {
      await site.stop()
      rmSync(folder, { recursive: true })
    },
  }
}
