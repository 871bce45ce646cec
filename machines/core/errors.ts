/** What went wrong, as a code and the values that its message needs. The catalogues turn it into a sentence. */
export interface Fault {
  code: string
}

/** Carries a fault through code that throws. Each kind of fault has a subclass, so `instanceof` finds its type. */
export class FaultError<F extends Fault> extends Error {
  constructor(
    readonly fault: F,
    options?: ErrorOptions,
  ) {
    super(JSON.stringify(fault), options)
  }
}

/** The technical description of an unexpected error. */
export const errorMessage = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error)

/** A file is in an older encoding, or is not text at all. */
export class NotUnicodeError extends Error {}
