import { isAscii } from 'node:buffer'
import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

/**
 * The encodings that the library may guess. In a short file it often takes Western text for Central European,
 * Baltic, Greek or Thai, so those must be asked for by name. See docs/question-files.md.
 */
const GUESSES = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'],
  ...['windows-1251', 'windows-1255', 'windows-1256'],
  ...['gb18030', 'big5', 'cp932', 'cp949'],
]

export const isEncoding = (name: string): boolean =>
  iconv.encodingExists(name) && !/^(base64|hex)$/i.test(name)

/** The library takes seconds over a large file, so it sees only the part where the bytes stop being ASCII. */
const SAMPLE_BYTES = 16_384

function guessEncoding(bytes: Uint8Array): string {
  let start = 0
  while (start + SAMPLE_BYTES < bytes.length && isAscii(bytes.subarray(start, start + SAMPLE_BYTES / 2)))
    start += SAMPLE_BYTES / 2
  const { encoding } = chardet.detect(bytes.subarray(start), {
    includeEncodings: GUESSES,
    maxBytes: SAMPLE_BYTES,
  })
  return (encoding ?? 'utf-8').toLowerCase().replace(/^(ascii|utf-8-sig)$/, 'utf-8')
}

/** Turns a file into text, by the named encoding or else by the library's guess. */
export const decode = (
  bytes: Uint8Array,
  encoding = guessEncoding(bytes),
): { text: string; encoding: string } => ({ text: iconv.decode(bytes, encoding), encoding })
