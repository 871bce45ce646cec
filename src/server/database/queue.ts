/** Runs work one piece at a time. What has queued behind a failure is refused with it, so that the waits do not add up. */
export class WorkQueue {
  readonly #isFailure: (error: unknown) => boolean
  #last: Promise<unknown> = Promise.resolve()
  #length = 0
  #failure?: { error: unknown }

  /** `isFailure` says whether an error would also befall the work behind. Any other error fails only its own work. */
  constructor(isFailure: (error: unknown) => boolean) {
    this.#isFailure = isFailure
  }

  /** How many pieces are waiting or running. */
  get length(): number {
    return this.#length
  }

  run<T>(work: () => Promise<T>): Promise<T> {
    const failureBefore = this.#failure
    this.#length++
    const result = this.#last
      .then(() => {
        if (this.#failure && this.#failure !== failureBefore) throw this.#failure.error
        return this.#attempt(work)
      })
      .finally(() => this.#length--)
    this.#last = result.catch(() => undefined)
    return result
  }

  /** Resolves once all that has been queued so far has ended. */
  async drain(): Promise<void> {
    await this.#last
  }

  async #attempt<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work()
    } catch (error) {
      if (this.#isFailure(error)) this.#failure = { error }
      throw error
    }
  }
}
