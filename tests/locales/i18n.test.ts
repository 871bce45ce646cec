import { expect, test } from 'vitest'
import { activateLanguage, defineMessages } from '#locales/i18n.ts'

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

test('a name that runs against its sentence is set apart, and plurals follow the language', () => {
  activateLanguage('en')
  expect(['Ann', 'سلمى'].map((name) => t('greeting.named', { name }))).toEqual([
    'Hello, Ann!',
    'Hello, \u2068سلمى\u2069!',
  ])
  activateLanguage('ar', true, {
    'test.greeting.named': 'أهلا {name}',
    'test.games': '{count, plural, two {لعبتان} few {# ألعاب} other {# لعبة}}',
  })
  expect(t('greeting.named', { name: 'Ann!' })).toBe('أهلا \u2068Ann!\u2069')
  expect([2, 3].map((count) => t('games', { count }))).toEqual(['لعبتان', '3 ألعاب'])
})

test('a message with no translation is in English, with English plurals', () => {
  activateLanguage('zh-Hans', false, { 'test.greeting.named': '你好，{name}！' })
  expect([t('greeting.named', { name: 'Ann' }), t('games', { count: 1 })]).toEqual(['你好，Ann！', '1 game'])
})
