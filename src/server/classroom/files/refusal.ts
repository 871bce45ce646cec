/** A whole file cannot be used. The message is a sentence for the teacher. */
export class RefusedFile extends Error {}

/** One entry cannot be used, while the rest of its file may be. */
export interface Skipped {
  line: number
  reason: string
}
