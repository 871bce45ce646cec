import type { Roster } from '../classroom.ts'
import type { Corrections } from '../reading.ts'
import { nameKey } from '../rules/scores.ts'

interface NamedList {
  name: string
  corrections: Corrections
  roster: Roster | null
}

/**
 * The name of the new class once another class, or none, is picked from its list. A name that belongs to one of the
 * list's classes never stays for another's pupils.
 */
export function followClass({ name, corrections, roster }: NamedList, picked = ''): string {
  const { class: earlier = '' } = corrections
  if (picked === earlier) return name
  const isListed = roster?.reading.table?.classes?.some((each) => nameKey(each) === nameKey(name))
  return earlier !== '' || name === '' || isListed ? picked : name
}

/** Whether a typed name means one of these classes. */
export const isAmong = (name: string, classNames: readonly string[]): boolean =>
  classNames.some((each) => each !== '' && nameKey(each) === nameKey(name))
