import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { drawPicture, PICTURE } from '#scripts/chart/picture.ts'

test('the README’s picture is up to date (npm run chart redraws it)', async () => {
  expect(readFileSync(PICTURE, 'utf8').replaceAll('\r', '')).toBe(await drawPicture())
})
