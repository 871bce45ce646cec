import type * as v from 'valibot'
import { whole } from './payloads.ts'

/** The fields of a timed game's TICK. The page's own clock never reports more than a second. */
export const tickFields = (): v.ObjectEntries => ({ ms: whole(0, 1000) })
