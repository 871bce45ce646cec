import { NotUnicodeError } from '#machines/core/errors.ts'

/**
 * Reads a file as text. Of the browser's ways to do that, only FileReader follows a byte-order mark, and so
 * reads the UTF-16 that Notepad saves as well as UTF-8. A file with no mark is read as `encoding`, or else as UTF-8.
 * Throws a NotUnicodeError if it is in another.
 */
export async function readText(file: Blob, encoding?: string): Promise<string> {
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error ?? new Error('The file could not be read.'))
    reader.readAsText(file, encoding)
  })
  // A byte that is not Unicode is read as U+FFFD, which takes three. One that a player pasted took three in the file too.
  if (text.includes('\ufffd') && new Blob([text]).size > file.size) throw new NotUnicodeError()
  return text
}
