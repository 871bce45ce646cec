import { inheritedGetters, listPrototypes, ownKeys } from './reflect.ts'
import { readSafely } from './shape.ts'

/** Whether an event is an instance of a class, as a DOM event is. A copy of its own fields would not be the same event. */
export const isClassInstance = (event: object): boolean => listPrototypes(event).length > 1

/** Everything in an event but its type. A getter of the app's is not run. */
export const payloadOf = (event: object): object =>
  Object.fromEntries(
    [...ownKeys(event), ...inheritedGetters(listPrototypes(event))]
      .map((key) => [key, readSafely(event, key)] as const)
      .filter(([key, value]) => key !== 'type' && value !== undefined),
  )
