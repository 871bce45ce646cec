import * as v from 'valibot'
import { FaultError } from './errors.ts'

/** Thrown for data of the wrong shape. `path` names the field, as in `settings.symbol`. */
export class SchemaError extends FaultError<
  { code: 'missingField' | 'wrongField'; path: string } | { code: 'wrongShape' }
> {}

/** Like `v.parse`, but the error says only which field is wrong, as the validator's own words are for programmers. */
export function parse<S extends v.GenericSchema>(schema: S, raw: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, raw, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const path = v.getDotPath(issue)
  if (!path) throw new SchemaError({ code: 'wrongShape' })
  throw new SchemaError({ code: issue.input === undefined ? 'missingField' : 'wrongField', path })
}
