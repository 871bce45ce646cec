import { posix } from 'node:path'
import type { UnsupportedFile } from '#machines/choices/faults.ts'
import { RefusedFile } from '../refusal.ts'
import type { Sheet } from '../rows.ts'
import { damaged, unpack } from './archive.ts'
import { readRows, readStrings, type Workbook } from './cells.ts'
import { readLooks } from './looks.ts'
import { readNumberStyles } from './styles.ts'
import { walkXml, type Attributes } from './xml.ts'

const WANTED = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/
const MAX_SHEETS = 1000

const OTHER_ARCHIVES: [entryPrefix: string, code: UnsupportedFile][] = [
  ['word/', 'wordFile'],
  ['ppt/', 'powerPointFile'],
  ['content.xml', 'openDocumentFile'],
  ['index/', 'iWorkFile'],
  ['xl/workbook.bin', 'binaryWorkbook'],
]

/** The attributes of each element called `wanted`. */
function elements(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = []
  walkXml(xml, {
    open(name, attributes) {
      if (name === wanted && found.push(attributes) > MAX_SHEETS) throw damaged()
    },
  })
  return found
}

/** A sheet's link is its `r:id`, though a file may choose another prefix than `r`. */
const linkOf = (sheet: Attributes): string | undefined =>
  Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1]

function notWorkbook(names: string[]): RefusedFile {
  const kind = OTHER_ARCHIVES.find(([start]) => names.some((name) => name.startsWith(start)))?.[1]
  if (!kind && names.some((name) => /^(xl\/|\[content_types)/.test(name))) return damaged()
  return new RefusedFile({ code: kind ?? 'zipFile' })
}

/** The sheets that are neither hidden nor empty, in the order of their tabs. One row past `rowsWanted` ends a sheet. */
export async function readWorkbook(bytes: Uint8Array, rowsWanted: number): Promise<Sheet[]> {
  const { names, parts } = await unpack(bytes, WANTED)
  const [workbook, links] = [parts.get('xl/workbook.xml'), parts.get('xl/_rels/workbook.xml.rels')]
  if (workbook === undefined || links === undefined) throw notWorkbook(names)
  const targets = new Map(elements(links, 'Relationship').map(({ Id, Target }) => [Id, Target]))
  const hasMacDates = elements(workbook, 'workbookPr').some(({ date1904 = '' }) =>
    /^(1|true)$/.test(date1904),
  )
  const styles = parts.get('xl/styles.xml') ?? ''
  const book: Workbook = {
    strings: readStrings(parts.get('xl/sharedstrings.xml') ?? ''),
    styles: readNumberStyles(styles, hasMacDates),
    looks: readLooks(styles),
    read: { rows: 0, cells: 0, characters: 0 },
  }
  const namesByPath = new Map<string, string>()
  for (const sheet of elements(workbook, 'sheet')) {
    if ((sheet.state ?? 'visible') !== 'visible') continue
    const target = targets.get(linkOf(sheet))?.slice(0, 255) ?? ''
    const path = posix.resolve('/xl', target).slice(1).toLowerCase()
    if (!names.includes(path)) throw damaged()
    namesByPath.set(path, sheet.name?.slice(0, 100) ?? path)
  }
  return [...namesByPath]
    .map(([path, name]) => ({ name, rows: readRows(parts.get(path) ?? '', book, rowsWanted) }))
    .filter(({ rows }) => rows.length > 0)
}
