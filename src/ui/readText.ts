import { NotUnicodeError } from '#machines/core/errors.ts'

/**
 * Reads one of our own files. Of the browser's ways to do that, only FileReader follows a byte-order mark, and so
 * reads the UTF-16 that Notepad saves as well as UTF-8. Throws a NotUnicodeError for any other encoding.
 */
export async function readText(file: Blob): Promise<string> {
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error ?? new Error('The file could not be read.'))
    reader.readAsText(file)
  })
  // A byte that is not Unicode is read as U+FFFD, which takes three. One that a player pasted took three in the file too.
  if (text.includes('\ufffd') && new Blob([text]).size > file.size) throw new NotUnicodeError()
  return text
}
