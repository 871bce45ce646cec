import { readFileSync } from 'node:fs'
import { strToU8, zipSync } from 'fflate'
import { describeFault } from '#games/choices/text/classroom.ts'
import { readQuestionFile } from '#server/classroom/files/questions.ts'
import { RefusedFile } from '#server/classroom/files/refusal.ts'
import { readRoster } from '#server/classroom/files/roster.ts'

export const HEADER = 'Question,Answer 1,Answer 2,Correct answer'

export const fixture = (name) => readFileSync(`tests/fixtures/questions/${name}`)

/** Wraps a reader so that it reports its faults in the words that a teacher reads. */
const inWords =
  (reader) =>
  async (content, ...rest) => {
    try {
      const found = await reader(Buffer.from(content), ...rest)
      return {
        ...found,
        warnings: found.warnings.map(describeFault),
        skipped: found.skipped.map(({ line, fault }) => ({ line, reason: describeFault(fault) })),
      }
    } catch (error) {
      if (error instanceof RefusedFile) error.message = describeFault(error.fault)
      throw error
    }
  }

export const read = inWords(readQuestionFile)
export const readNames = inWords(readRoster)

/** Each question as its text and then its choices, with a star before the correct one. */
export const outline = ({ questions }) =>
  questions.map(({ text, choices }) => [
    text,
    ...choices.map((each) => (each.correct ? '*' : '') + each.text),
  ])

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const relationships = (links) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${links}</Relationships>`

function cellXml(value, place) {
  if (value === '') return `<c r="${place}"/>`
  if (typeof value === 'object') return `<c r="${place}" ${value.attributes}><v>${value.stored}</v></c>`
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
  return `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`
}

export const rowsXml = (rows) =>
  rows
    .map((cells, row) => {
      const xml = cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (row + 1)))
      return `<row r="${row + 1}">${xml.join('')}</row>`
    })
    .join('')

/** `sheets` holds the XML of each sheet's rows, and `parts` any other entries. */
export function workbook(sheets, parts = {}, level = 6) {
  const each = (write) => sheets.map((_, index) => write(index + 1)).join('')
  const entries = {
    '[Content_Types].xml': '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    '_rels/.rels': relationships(
      `<Relationship Id="r" Type="${LINKS}/officeDocument" Target="xl/workbook.xml"/>`,
    ),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>${each(
      (n) => `<sheet name="Sheet${n}" sheetId="${n}" r:id="rId${n}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(
      each((n) => `<Relationship Id="rId${n}" Type="${LINKS}/worksheet" Target="worksheets/sheet${n}.xml"/>`),
    ),
    ...Object.fromEntries(
      sheets.map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet ${MAIN}><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
    ...parts,
  }
  const files = Object.fromEntries(Object.entries(entries).map(([name, text]) => [name, strToU8(text)]))
  return Buffer.from(zipSync(files, { level, mtime: '2020-01-01' }))
}

/** Laid out as Kahoot's template is: a title block, the header in row 8, and numbered rows left unused. */
export const KAHOOT = [
  [],
  ['', 'Quiz template'],
  ['', 'Add questions, at least two answer alternatives, time limit and choose correct answers.'],
  ...[[], [], [], []],
  [
    '',
    'Question - max 120 characters',
    ...[1, 2, 3, 4].map((number) => `Answer ${number} - max 75 characters`),
    'Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs',
    'Correct answer(s) - choose at least one',
  ],
  [1, 'Café Wi-Fi is <safe> & private?', 'Yes', 'No', '', '', 20, 2],
  [2, 'Which are secret?', 'PIN', 'Password', 'Nickname', '', 20, '1,2'],
  [3, 'Least age for most apps?', 11, 13, 16, 18, 20, 2],
  [4, '', '', '', '', '', 20],
  [5],
]
