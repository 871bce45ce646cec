import { FILE_LIMIT_BYTES } from '#machines/choices/classroom.ts'
import type { UnsupportedFile } from '#machines/choices/faults.ts'
import type { Reading } from '#machines/choices/reading.ts'
import { decode } from '#server/encoding.ts'
import { RefusedFile } from './refusal.ts'
import type { Sheet } from './rows.ts'
import { Warnings } from './warnings.ts'
import { readWorkbook } from './xlsx/workbook.ts'

export function checkFileSize(bytes: number): void {
  if (bytes > FILE_LIMIT_BYTES)
    throw new RefusedFile({ code: 'fileTooLarge', values: { megabytes: FILE_LIMIT_BYTES / 1e6 } })
}

/** What a file holds: text whose lines end in "\n", or the sheets of a workbook. */
export type Source = { text: string; encoding: string } | { sheets: Sheet[] }

const BINARY_KINDS: [signature: string, code: UnsupportedFile][] = [
  ['\xd0\xcf\x11\xe0', 'oldOfficeFile'],
  ['%PDF-', 'pdfFile'],
  ['\x89PNG', 'pictureFile'],
  ['\xff\xd8\xff', 'pictureFile'],
  ['GIF89a', 'pictureFile'],
  ['\x1f\x8b', 'gzipFile'],
  ['\xff\xfe\0\0', 'utf32File'],
]

const TEXT_KINDS: [opening: RegExp, code: UnsupportedFile][] = [
  [/^\{\\rtf/, 'richTextFile'],
  [/^<(\?xml|!doctype|html)/i, 'markupFile'],
  [/^(\[\s*)?\{\s*"[^"\n]*"\s*:/, 'jsonFile'],
  [/\0[^]{0,200}\0[^]{0,200}\0/, 'binaryFile'],
]

export async function openSource(
  bytes: Uint8Array,
  chosenEncoding: string | undefined,
  rowsWanted = Infinity,
): Promise<Source> {
  checkFileSize(bytes.length)
  const signature = String.fromCharCode(...bytes.subarray(0, 8))
  if (signature.startsWith('PK\x03\x04')) return { sheets: await readWorkbook(bytes, rowsWanted) }
  for (const [start, code] of BINARY_KINDS) if (signature.startsWith(start)) throw new RefusedFile({ code })

  const { text: decoded, encoding } = decode(bytes, chosenEncoding)
  const text = decoded.replace(/\r\r\n|\r\n?/g, '\n')
  const opening = text.trimStart().slice(0, 2000)
  if (opening === '') throw new RefusedFile({ code: 'emptyFile' })
  for (const [pattern, code] of TEXT_KINDS) if (pattern.test(opening)) throw new RefusedFile({ code })
  return { text, encoding }
}

/** Starts a file's warnings with any about its encoding. */
export function warnOfEncoding(source: Source, chosenEncoding: string | undefined): Warnings {
  const warnings = new Warnings()
  if (!('text' in source)) return warnings
  const { text, encoding } = source
  if (text.includes('\ufffd')) warnings.add({ code: 'unreadableCharacters', values: { encoding } })
  else if (!chosenEncoding && !/^utf/i.test(encoding))
    warnings.add({ code: 'notUnicode', values: { encoding } })
  return warnings
}

export const describeSource = (source: Source): Reading =>
  'text' in source ? { encoding: source.encoding } : { sheets: source.sheets.map(({ name }) => name) }
