import type { Rate } from './limits.ts'

/** A token bucket. */
export class Allowance {
  readonly #rate: Rate
  #left: number
  #countedAt = performance.now()

  constructor(rate: Rate) {
    this.#rate = rate
    this.#left = rate.burst
  }

  #refill(): number {
    const now = performance.now()
    this.#left = Math.min(this.#rate.burst, this.#left + (now - this.#countedAt) / this.#rate.everyMs)
    this.#countedAt = now
    return this.#left
  }

  get isFull(): boolean {
    return this.#refill() === this.#rate.burst
  }

  /** Uses one, if there is one. */
  take(): boolean {
    if (this.#refill() < 1) return false
    this.#left--
    return true
  }

  giveBack(): void {
    this.#left++
  }
}
