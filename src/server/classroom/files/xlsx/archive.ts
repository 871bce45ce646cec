import { setImmediate as nextTurn } from 'node:timers/promises'
import { Unzip, UnzipInflate } from 'fflate'
import { decode } from '#server/encoding.ts'
import { RefusedFile } from '../refusal.ts'

export const UNPACKED_LIMIT_BYTES = 25_000_000
/** The time to read grows with the number of tags and entities. A full workbook has about a quarter of this limit. */
const MAX_TAGS_AND_ENTITIES = 2_000_000
const MAX_ENTRIES = 2000
/** Deflate can grow a thousandfold, so this bounds how far one step overshoots the limit. */
const STEP_BYTES = 8192

export const damaged = (cause?: unknown): RefusedFile =>
  new RefusedFile({ code: 'damagedWorkbook' }, { cause })

export const tooLarge = (): RefusedFile =>
  new RefusedFile({ code: 'workbookTooLarge', values: { megabytes: UNPACKED_LIMIT_BYTES / 1e6 } })

function countTagsAndEntities(xml: Uint8Array): number {
  let count = 0
  for (let at = 0; at < xml.length; at++) if (xml[at] === 0x3c || xml[at] === 0x26) count++
  return count
}

export interface Archive {
  /** The name of every entry, in lower case. */
  names: string[]
  parts: Map<string, string>
}

/** Unpacks the entries whose names are `wanted`, counting the bytes that come out: declared sizes can lie. */
export async function unpack(bytes: Uint8Array, wanted: RegExp): Promise<Archive> {
  const archive: Archive = { names: [], parts: new Map() }
  let [unpacked, marks] = [0, 0]
  let failure: RefusedFile | undefined
  const unzip = new Unzip((entry) => {
    const name = entry.name.replaceAll('\\', '/').toLowerCase()
    if (archive.names.push(name) > MAX_ENTRIES) failure ??= damaged()
    if (failure || !wanted.test(name)) return
    const chunks: Uint8Array[] = []
    entry.ondata = (error, chunk, isLast) => {
      if (error) failure ??= damaged(error)
      else if ((unpacked += chunk.length) > UNPACKED_LIMIT_BYTES) failure ??= tooLarge()
      else if ((marks += countTagsAndEntities(chunk)) > MAX_TAGS_AND_ENTITIES) failure ??= tooLarge()
      if (failure) return
      chunks.push(chunk)
      if (isLast) archive.parts.set(name, decode(Buffer.concat(chunks.splice(0))).text)
    }
    entry.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    try {
      unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)
    } catch (cause) {
      failure ??= damaged(cause)
    }
    if (failure) throw failure
    await nextTurn()
  }
  if (archive.names.some((name) => wanted.test(name) && !archive.parts.has(name))) throw damaged()
  return archive
}
