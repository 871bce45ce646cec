import * as v from 'valibot'
import { getBoard, type Level } from './rules/level.ts'

// The shapes that saves and results share.

export const movesSchema = v.pipe(v.string(), v.regex(/^[udlrs]*$/))

const steps = v.pipe(v.string(), v.regex(/^[udlrsx]*$/))

export const historyEntries = { moves: steps, undone: steps }

/** A level's fields, without reading its map. */
export const levelShape = v.object({
  id: v.string(),
  name: v.string(),
  map: v.array(v.string()),
  author: v.optional(v.string()),
  note: v.optional(v.string()),
  solution: v.optional(movesSchema),
  set: v.optional(v.string()),
})

export const levelSchema = v.pipe(
  levelShape,
  v.transform((level): Level => {
    // This throws if the map cannot be read.
    getBoard(level)
    return level
  }),
)
