const SECOND_QUERY = /(\?.*?)\?[\w-]+=.*$/s
const FINAL_SIGNS = /(?:[^\w=%/]|%[\dA-F]{2})+$/i
const TRACKER = /^(utm_\w+|\w*clid|mc_[ce]id|igshid|ref)$/

/** A browser writes a quotation mark or a Chinese full stop as escapes, but so it does an accented letter. */
const spellsSomething = (text: string): boolean =>
  /[\p{L}\p{N}]/u.test(new URLSearchParams(`text=${text}`).get('text') ?? '')

/**
 * An address from its `#` on, without what it has picked up on the way: a second query such as `?utm_source=x`, or the
 * punctuation of the sentence around it. No link that the app hands out ends in punctuation.
 */
export const trimAddress = (hash: string): string =>
  hash.replace(SECOND_QUERY, '$1').replace(FINAL_SIGNS, (signs) => (spellsSomething(signs) ? signs : ''))

/** Whether a query holds nothing but the parameters that other sites add to count their visitors. */
export const isOnlyTracking = (query: string): boolean =>
  [...new URLSearchParams(query).keys()].every((name) => TRACKER.test(name))
