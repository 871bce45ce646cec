import { posix } from 'node:path'
import type { UnsupportedFile } from '#machines/choices/faults.ts'
import { attribute, tokenize } from '../markup.ts'
import { RefusedFile } from '../refusal.ts'
import type { Row } from '../rows.ts'
import { damaged, unpack } from './archive.ts'
import { readStrings, sheetRows, type Workbook } from './cells.ts'
import { readNumberFormats } from './numbers.ts'

const WANTED = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/
const MAX_SHEETS = 1000

const OTHER_ARCHIVES: [entryPrefix: string, code: UnsupportedFile][] = [
  ['word/', 'wordFile'],
  ['ppt/', 'powerPointFile'],
  ['content.xml', 'openDocumentFile'],
  ['index/', 'iWorkFile'],
  ['xl/workbook.bin', 'binaryWorkbook'],
]

const [readId, readTarget] = [attribute('Id'), attribute('Target')]
const [readLinkId, readState, readDate1904] = [attribute('id'), attribute('state'), attribute('date1904')]

/** The attributes of each element called `name`. */
function elements(xml: string, name: string): string[] {
  const found: string[] = []
  for (const token of tokenize(xml))
    if (token.type === 'open' && token.name === name && found.push(token.attributes) > MAX_SHEETS)
      throw damaged()
  return found
}

function notWorkbook(names: string[]): RefusedFile {
  const kind = OTHER_ARCHIVES.find(([start]) => names.some((name) => name.startsWith(start)))?.[1]
  if (!kind && names.some((name) => /^(xl\/|\[content_types)/.test(name))) return damaged()
  return new RefusedFile({ code: kind ?? 'zipFile' })
}

/** The rows of each sheet that is not hidden, in the order of their tabs. Each can be read once. */
export async function readWorkbook(bytes: Uint8Array): Promise<Iterable<Row>[]> {
  const { names, parts } = await unpack(bytes, WANTED)
  const [workbook, links] = [parts.get('xl/workbook.xml'), parts.get('xl/_rels/workbook.xml.rels')]
  if (workbook === undefined || links === undefined) throw notWorkbook(names)
  const targets = new Map(elements(links, 'Relationship').map((link) => [readId(link), readTarget(link)]))
  const hasMacDates = elements(workbook, 'workbookPr').some((each) =>
    /^(1|true)$/.test(readDate1904(each) ?? ''),
  )
  const book: Workbook = {
    strings: readStrings(parts.get('xl/sharedstrings.xml') ?? ''),
    numberFormats: readNumberFormats(parts.get('xl/styles.xml') ?? ''),
    epoch: hasMacDates ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
    read: { rows: 0, cells: 0, characters: 0 },
  }
  const paths = elements(workbook, 'sheet')
    .filter((sheet) => (readState(sheet) ?? 'visible') === 'visible')
    .map((sheet) =>
      posix
        .resolve('/xl', targets.get(readLinkId(sheet))?.slice(0, 255) ?? '')
        .slice(1)
        .toLowerCase(),
    )
  return [...new Set(paths)].map((path) => {
    if (!names.includes(path)) throw damaged()
    return sheetRows(parts.get(path) ?? '', book)
  })
}
