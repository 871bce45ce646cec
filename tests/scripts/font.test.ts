import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { EMBEDDED_CHARACTERS } from '#scripts/build/font.ts'

const NOT_IN_THE_TYPEFACE = '★☆\ufffd'

test('the font in the page has every sign and space that the catalogues use', () => {
  const text = readdirSync('src/locales', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`src/locales/${file}`, 'utf8'))
    .join('')
  const signs = new Set(text.match(/[\p{P}\p{S}\p{Zs}]/gu))
  expect(signs).toContain('’')
  expect([...signs].filter((sign) => !(EMBEDDED_CHARACTERS + NOT_IN_THE_TYPEFACE).includes(sign))).toEqual([])
})
