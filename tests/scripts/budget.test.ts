import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { checkFirstLoad } from '#scripts/build/budget.ts'

test('scripts and styles together must fit the first-load budget', () => {
  const dir = mkdtempSync(join(tmpdir(), 'crosshatch-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  writeFileSync(join(dir, 'index.html'), '<script src="./a.js"></script><link href="./a.css">')
  writeFileSync(join(dir, 'a.js'), randomBytes(70_000))
  writeFileSync(join(dir, 'a.css'), randomBytes(5_000))
  expect(checkFirstLoad(dir)).toBeGreaterThan(75_000)
  writeFileSync(join(dir, 'a.css'), randomBytes(11_000))
  expect(() => checkFirstLoad(dir)).toThrow('the limit is 80000')
})
