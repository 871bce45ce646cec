import { FILE_LIMIT_BYTES } from '#machines/choices/classroom.ts'
import { decodeText } from '#machines/core/text.ts'
import { RefusedFile } from './refusal.ts'
import type { Row } from './rows.ts'
import { readWorkbook } from './xlsx/workbook.ts'

export function checkFileSize(bytes: number): void {
  if (bytes > FILE_LIMIT_BYTES)
    throw new RefusedFile(
      `The file is larger than ${FILE_LIMIT_BYTES / 1e6} MB. Split it into smaller files.`,
    )
}

/** What a file holds: text whose lines end in "\n", or the sheets of a workbook. */
export type Source = { text: string } | { sheets: Iterable<Row>[] }

const BINARY_KINDS = [
  ['\xd0\xcf\x11\xe0', 'an old Excel or Word file (.xls or .doc), or is protected by a password'],
  ['%PDF-', 'a PDF'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['GIF89a', 'a picture'],
  ['\x1f\x8b', 'a compressed archive'],
  ['\xff\xfe\0\0', 'text in the UTF-32 encoding'],
] as const

const TEXT_KINDS = [
  [/^\{\\rtf/, 'rich text (.rtf)'],
  [/^<(\?xml|!doctype|html)/i, 'XML or a web page'],
  [/^(\[\s*)?\{\s*"[^"\n]*"\s*:/, 'JSON'],
  [/\0[^]{0,200}\0[^]{0,200}\0/, 'not text or a workbook'],
] as const

const wrongKind = (kind: string): RefusedFile =>
  new RefusedFile(`The file is ${kind}. Save it as .xlsx, CSV or plain text (UTF-8).`)

export async function openSource(bytes: Uint8Array): Promise<Source> {
  checkFileSize(bytes.length)
  const signature = String.fromCharCode(...bytes.subarray(0, 8))
  if (signature.startsWith('PK\x03\x04')) return { sheets: await readWorkbook(bytes) }
  for (const [start, kind] of BINARY_KINDS) if (signature.startsWith(start)) throw wrongKind(kind)

  const text = decodeText(bytes).replace(/\r\r\n|\r\n?/g, '\n')
  const opening = text.trimStart().slice(0, 2000)
  if (opening === '') throw new RefusedFile('The file is empty.')
  for (const [pattern, kind] of TEXT_KINDS) if (pattern.test(opening)) throw wrongKind(kind)
  return { text }
}
