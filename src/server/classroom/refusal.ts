import type { Fault, FieldFault } from '#machines/choices/faults.ts'

/** Thrown to refuse a request. The route or the command that catches it puts the fault into words. */
export class RefusedRequest extends Error {
  readonly status: number
  readonly fault: Fault
  /** The field of the request that is at fault, if one is. */
  readonly field?: string

  constructor(status: number, fault: Fault, field?: string) {
    super(fault.code)
    this.status = status
    this.fault = fault
    this.field = field
  }
}

export const invalid = (fault: FieldFault): RefusedRequest =>
  new RefusedRequest(400, fault, fault.values.field)

/** Refuses a change that was decided on an older state of what it changes. */
export const changedElsewhere = (): RefusedRequest => new RefusedRequest(409, { code: 'changedElsewhere' })
