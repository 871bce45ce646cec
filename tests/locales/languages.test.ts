import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage'
import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readEnglish } from '#scripts/catalogues.ts'

const FOLDER = 'src/locales/languages'
const english = readEnglish()
const tags = readdirSync(FOLDER).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? [])

/** Every `[name, type, format]` in a compiled message, those inside plurals too. */
const argumentsIn = (tokens) =>
  [tokens]
    .flat()
    .filter(Array.isArray)
    .flatMap((token) => [
      token,
      ...(token[1] === 'plural' ? Object.values(token[2]).flatMap(argumentsIn) : []),
    ])

const parse = (message) => argumentsIn(compileMessageOrThrow(message))

/** A message's placeholders. A percentage must stay one, as it would otherwise be shown as a fraction. */
const placeholders = (message) =>
  [...new Set(parse(message).map(([name, , format]) => (format === 'percent' ? `${name}%` : name)))].sort()

describe.each(tags)('%s', (tag) => {
  const messages = JSON.parse(readFileSync(`${FOLDER}/${tag}.json`, 'utf8'))
  const shared = Object.keys(english).filter((key) => key in messages)

  test('has no empty message, and none that English lacks', () => {
    expect({
      empty: shared.filter((key) => !messages[key]),
      unused: Object.keys(messages).filter((key) => !(key in english)),
    }).toEqual({ empty: [], unused: [] })
  })

  test('has the same placeholders as the English', () => {
    const differing = shared.filter(
      (key) => String(placeholders(messages[key])) !== String(placeholders(english[key])),
    )
    expect(differing).toEqual([])
  })

  test('has a form for each plural of a number up to a thousand', () => {
    const rules = new Intl.PluralRules(tag)
    const counts = Array.from({ length: 1000 }, (_, index) => index + 1)
    const isComplete = (forms) =>
      'other' in forms && counts.every((count) => count in forms || rules.select(count) in forms)
    const lacking = shared.filter((key) =>
      parse(messages[key]).some(([, type, forms]) => type === 'plural' && !isComplete(forms)),
    )
    expect(lacking).toEqual([])
  })
})
