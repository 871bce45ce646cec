import fc from 'fast-check'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { FILE_LIMIT_BYTES, QUESTION_LIMIT } from '#machines/choices/classroom.ts'
import { RefusedFile } from '#server/classroom/files/refusal.ts'
import { readRoster } from '#server/classroom/files/roster.ts'
import { fixture, KAHOOT, read, rowsXml, workbook } from './support.ts'

test.each([
  ['is empty', ' \n'],
  ['larger than 5 MB', Buffer.alloc(FILE_LIMIT_BYTES + 1)],
  ['old Excel', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['a PDF', '%PDF-1.7'],
  ['a Word document', zipSync({ 'word/document.xml': new Uint8Array(1) })],
  ['rich text', '{\\rtf1 Q {T}}'],
  ['JSON', '[{"text": {}}]'],
  ['No questions were found', 'Dear parents,'],
])('a file is refused by its cause: %s', async (cause, content) => {
  await expect(read(content)).rejects.toThrow(cause)
})

test('5,000 questions are the most, and duplicates are kept', async () => {
  expect((await read('Q {T}\n\n'.repeat(QUESTION_LIMIT))).questions).toHaveLength(QUESTION_LIMIT)
  await expect(read('Q {T}\n\n'.repeat(QUESTION_LIMIT + 1))).rejects.toThrow('more than 5,000 questions')
})

const samples = [
  ...['sample.csv', 'sample.gift', 'sample-aiken.txt'].map(fixture),
  workbook([rowsXml(KAHOOT)]),
  workbook([rowsXml(KAHOOT)], {}, 0),
]
const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('{}=~#\\",\n<>&%@')))
const spoilt = fc
  .tuple(fc.constantFrom(...samples), fc.array(fc.tuple(fc.nat(), byte), { maxLength: 8 }))
  .map(([sample, changes]) => {
    const bytes = Buffer.from(sample)
    for (const [at, value] of changes) bytes[at % bytes.length] = value
    return bytes
  })

test('any bytes give sound questions and names, or a refusal', async () => {
  const refused = (error) => void expect(error).toBeInstanceOf(RefusedFile)
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.uint8Array(), spoilt, spoilt), async (bytes) => {
      for (const { text, choices } of (await read(bytes).catch(refused))?.questions ?? []) {
        expect(choices.filter(({ correct }) => correct)).toHaveLength(1)
        for (const each of [text, ...choices.map((choice) => choice.text)])
          expect(each).toMatch(/^[\P{Cc}\n\t]+$/u)
      }
      for (const name of (await readRoster(bytes).catch(refused))?.names ?? [])
        expect(name).toMatch(/^\P{Cc}{1,40}$/u)
    }),
    { seed: 8, numRuns: 1000 },
  )
})
