import * as v from 'valibot'

/** Like `v.parse`, with the field's path in the message. */
export function parse<S extends v.GenericSchema>(schema: S, raw: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, raw, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const path = v.getDotPath(issue)
  throw new TypeError(path ? `${path}: ${issue.message}` : issue.message)
}
