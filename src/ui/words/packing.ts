// The built-in lists are in alphabetical order, so neighbours begin alike. Leaving that out saves a quarter of the download.

/** Writes each word as the number of letters that it shares with the last, and then the rest: "0bake3ing2ll". */
export function packWords(words: readonly string[]): string {
  const packed = words.map((word, index) => {
    const last = words[index - 1] ?? ''
    let shared = 0
    while (shared < word.length && word[shared] === last[shared]) shared++
    return `${shared}${word.slice(shared)}`
  })
  return packed.join('')
}

export function unpackWords(packed: string): string[] {
  let last = ''
  return Array.from(packed.matchAll(/(\d+)(\D+)/g), ([, shared, rest]) => {
    last = `${last.slice(0, Number(shared))}${rest}`
    return last
  })
}
