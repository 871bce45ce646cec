import * as v from 'valibot'
import { Refusal } from '#machines/choices/classroom.ts'

/** A refusal whose message reads on from the field's name. */
export const invalid = (field: string, complaint: string): Refusal =>
  new Refusal(400, `${field} ${complaint}.`, field)

export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  throw invalid(v.getDotPath(issue) ?? 'body', issue.message)
}

export const fields = <Entries extends v.ObjectEntries>(entries: Entries): v.ObjectSchema<Entries, string> =>
  v.object(entries, 'is missing')

export const anyText = v.string('must be text')

export const index = v.pipe(
  v.number('must be a number'),
  v.safeInteger('must be a whole number'),
  v.minValue(0, 'must not be negative'),
)
