/** A message over the field of play. */
export interface Placard {
  /** A small line above the headline. */
  caption?: string
  headline: string
  lines?: string[]
  /** What a screen reader says in place of the caption and the headline. */
  spoken?: string
}
