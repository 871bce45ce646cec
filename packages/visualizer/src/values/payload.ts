import { ownKeys } from './reflect.ts'
import { readSafely } from './shape.ts'

/** Everything in an event but its type. A getter is not run. */
export const payloadOf = (event: object): object =>
  Object.fromEntries(
    ownKeys(event)
      .map((key) => [key, readSafely(event, key)] as const)
      .filter(([key, value]) => key !== 'type' && value !== undefined),
  )
