import { existsSync } from 'node:fs'
import { installServer } from '#scripts/debian.ts'

/** Provides the path of each server. They are installed here, one by one, because apt cannot run twice at once. */
export default function setup({ provide }) {
  for (const name of ['nginx', 'pgbouncer']) {
    const path = `/usr/sbin/${name}`
    if (existsSync(path) || installServer(name)) provide(name, path)
    else if (process.env.REQUIRE_POSTGRES) throw new Error(`${name} could be neither found nor installed.`)
    else console.warn(`There is no ${path}, so its tests are skipped.`)
  }
}
