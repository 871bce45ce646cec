import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { checkFirstLoad, FIRST_LOAD_LIMIT } from '#scripts/build/budget.ts'

test('scripts and styles together must fit the first-load budget', () => {
  const dir = mkdtempSync(join(tmpdir(), 'crosshatch-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  writeFileSync(join(dir, 'index.html'), '<script src="./a.js"></script><link href="./a.css">')
  writeFileSync(join(dir, 'a.js'), randomBytes(FIRST_LOAD_LIMIT - 10_000))
  writeFileSync(join(dir, 'a.css'), randomBytes(5_000))
  expect(checkFirstLoad(dir)).toBeGreaterThan(FIRST_LOAD_LIMIT - 5_000)
  writeFileSync(join(dir, 'a.css'), randomBytes(11_000))
  expect(() => checkFirstLoad(dir)).toThrow(`the limit is ${FIRST_LOAD_LIMIT}`)
})
