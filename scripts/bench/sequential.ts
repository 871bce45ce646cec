/** The gain that the test looks for: a score of 53%, which is about 20 Elo. */
const GAIN = 0.03
/** Either verdict is wrong about one time in twenty. */
const BOUND = Math.log(0.95 / 0.05)
/** Fewer pairs than this say too little about how their scores vary. */
const LEAST_PAIRS = 20

export const meanOf = (scores: readonly number[]): number =>
  scores.reduce((sum, score) => sum + score, 0) / scores.length

function varianceOf(scores: readonly number[]): number {
  const mean = meanOf(scores)
  return meanOf(scores.map((score) => (score - mean) ** 2))
}

/** The true score is within this much of the mean, 19 times in 20. */
export const marginOf = (scores: readonly number[]): number =>
  1.96 * Math.sqrt(varianceOf(scores) / scores.length)

/**
 * A sequential probability ratio test, on the scores from 0 to 1 of pairs of games that share an opening. It may be
 * asked after every pair, and answers undefined until the games tell a gain from none.
 */
export function verdictOn(scores: readonly number[]): 'stronger' | 'no stronger' | undefined {
  if (scores.length < LEAST_PAIRS) return undefined
  const evidence = (scores.length * GAIN * (meanOf(scores) - 0.5 - GAIN / 2)) / varianceOf(scores)
  if (evidence >= BOUND) return 'stronger'
  return evidence <= -BOUND ? 'no stronger' : undefined
}
