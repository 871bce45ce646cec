import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { EMBEDDED_CHARACTERS } from '#scripts/build/font.ts'
import { listCatalogues } from '#scripts/catalogues.ts'

const NOT_IN_THE_TYPEFACE = '★☆\ufffd'

test('the font in the page has every sign and space that the catalogues use', () => {
  const text = listCatalogues()
    .map((file) => readFileSync(file, 'utf8'))
    .join('')
  const signs = new Set(text.match(/[\p{P}\p{S}\p{Zs}]/gu))
  expect(signs).toContain('’')
  expect([...signs].filter((sign) => !(EMBEDDED_CHARACTERS + NOT_IN_THE_TYPEFACE).includes(sign))).toEqual([])
})
