export interface Figure {
  name: string
  value: string
  target?: { text: string; met: boolean }
}

const show = (value: number, unit: string): string =>
  `${value.toLocaleString('en', { maximumFractionDigits: 2 })}${unit}`

export const plain = (name: string, value: number, unit = ''): Figure => ({ name, value: show(value, unit) })

export const atMost = (name: string, value: number, limit: number, unit = ''): Figure => ({
  ...plain(name, value, unit),
  target: { text: `at most ${show(limit, unit)}`, met: value <= limit },
})

export const atLeast = (name: string, value: number, limit: number, unit = ''): Figure => ({
  ...plain(name, value, unit),
  target: { text: `at least ${show(limit, unit)}`, met: value >= limit },
})

/** By nearest rank. Not a number when there are no samples, which then fails any target. */
export const percentile = (samples: readonly number[], rank: number): number =>
  samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * rank) / 100) - 1] ?? NaN
