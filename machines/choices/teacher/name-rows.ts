import type { Roster } from '../classroom.ts'

/** A pupil in the form. One whom the teacher has added has no `origin` in the list. */
export interface NameRow {
  name: string
  origin?: string
}

/** The names that the teacher has retyped, by their origin. A row that she has removed is `null`. */
export type NameEdits = Record<string, string | null>

export interface EditedNames {
  roster: Roster | null
  rows: NameRow[]
  edits: NameEdits
}

/** Adds what was done to the rows on screen to the edits of rows that an earlier correction put out of sight. */
function collectEdits({ roster, rows, edits }: EditedNames): NameEdits {
  const collected = { ...edits }
  const names = new Map(rows.map(({ origin, name }) => [origin, name]))
  roster?.origins.forEach((origin, index) => {
    const name = names.get(origin) ?? null
    if (name !== roster.names[index] || origin in edits) collected[origin] = name
  })
  return collected
}

/** Takes up a new reading of the same list, and keeps the teacher's edits and the pupils whom she has added. */
export function keepEdits(earlier: EditedNames, roster: Roster): EditedNames {
  const edits = collectEdits(earlier)
  const read = roster.names.flatMap((name, index) => {
    const origin = roster.origins[index] ?? ''
    return edits[origin] === null ? [] : { name: edits[origin] ?? name, origin }
  })
  return { roster, edits, rows: [...read, ...earlier.rows.filter(({ origin }) => origin === undefined)] }
}
