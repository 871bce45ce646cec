export interface Clock {
  /** Milliseconds from any fixed moment. */
  now(): number
}

/** Returns a test of whether this many milliseconds have passed. */
export function deadlineIn(clock: Clock, ms: number): () => boolean {
  const end = clock.now() + ms
  return () => clock.now() >= end
}
