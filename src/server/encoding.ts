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

function guessEncoding(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: GUESSES, maxBytes: bytes.length + 1 })
  return (encoding ?? 'utf-8').toLowerCase().replace(/^(ascii|utf-8-sig)$/, 'utf-8')
}

/** Turns a file into text, by the named encoding or else by the library's guess. */
export const decode = (
  bytes: Uint8Array,
  encoding = guessEncoding(bytes),
): { text: string; encoding: string } => ({ text: iconv.decode(bytes, encoding), encoding })
