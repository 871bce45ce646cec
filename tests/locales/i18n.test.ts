import { expect, test } from 'vitest'
import { defineMessages } from '#locales/i18n.ts'

const t = defineMessages('test', {
  greeting: { named: 'Hello, {name}!' },
  games: '{count, plural, one {# game} other {# games}}',
})

test('plurals follow the count, which is written with its separators', () => {
  expect([0, 1, 1200].map((count) => t('games', { count }))).toEqual(['0 games', '1 game', '1,200 games'])
})

test.each(['{count}', '\\x41 \\u0042 \\', '$& # <b>', "'"])('the name %s stays as it was typed', (name) => {
  expect(t('greeting.named', { name })).toBe(`Hello, ${name}!`)
})
