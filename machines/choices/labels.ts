/** What a class list is called, apart from anything in it. A line that repeats one of these may be its title. */
export interface Labels {
  fileName?: string
  className?: string
}

const toWords = (text: string): string =>
  ` ${(
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+|\d+/gu) ?? []
  ).join(' ')} `

/** Whether a name repeats a label or a part of it, as "Tawny Owls" does "tawny-owls 2027.csv" and "Owls". */
export function repeatsLabel(name: string, label = ''): boolean {
  const [words, labelWords] = [toWords(name), toWords(label.replace(/\.[a-z]{3,4}$/i, ''))]
  // A file's name may leave the spaces out.
  const isPartOfLabel = [words, ` ${words.replaceAll(' ', '')} `].some((form) => labelWords.includes(form))
  return isPartOfLabel || (labelWords.trim().length > 2 && words.includes(labelWords))
}
