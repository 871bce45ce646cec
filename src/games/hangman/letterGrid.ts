/** The letters to choose from. Those that have been tried leave gaps in the grid. */
export interface LetterGrid {
  alphabet: readonly string[]
  tried: readonly string[]
  selected?: string
}

/** How many places a key moves the selection, if it is a key that moves it. */
export function keyStep(key: string, columns: number, direction: 'ltr' | 'rtl'): number | undefined {
  const right = direction === 'ltr' ? 1 : -1
  return {
    ArrowLeft: -right,
    ArrowRight: right,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -Infinity,
    End: Infinity,
  }[key]
}

/** The letter that a step leads to. It carries on past gaps, and stops at either end. */
export function stepSelection({ alphabet, tried, selected }: LetterGrid, step: number): string | undefined {
  const place = selected === undefined ? 0 : alphabet.indexOf(selected) + step
  const untried = alphabet.filter((letter) => !tried.includes(letter))
  return step > 0
    ? (untried.find((letter) => alphabet.indexOf(letter) >= place) ?? untried.at(-1))
    : (untried.findLast((letter) => alphabet.indexOf(letter) <= place) ?? untried[0])
}
