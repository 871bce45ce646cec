/** What an editor may have saved one of our own files as. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252']

/** Reads a file as text, in the encoding that the library guesses. The library is large, so it loads only now. */
export async function readText(file: Blob): Promise<string> {
  const { chardet } = await import('jschardet')
  const bytes = new Uint8Array(await file.arrayBuffer())
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 })
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error ?? new Error('The file could not be read.'))
    // Browsers write "utf-16-le" without its second hyphen.
    reader.readAsText(file, encoding?.replace('16-', '16'))
  })
}
