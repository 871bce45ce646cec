import { fromCallback } from 'xstate'
import { holdReloads } from '#actors/holds.ts'
import type { Credentials } from '#machines/choices/classroom.ts'
import type { KeepCards, PupilsEvent } from '#machines/choices/teacher/pupils-setup.ts'

const cardsByTeacher = new Map<string, Credentials[]>()
let releaseHold: (() => void) | undefined

function keep(teacherId: string, cards: Credentials[]): void {
  cardsByTeacher.set(teacherId, cards)
  releaseHold?.()
  releaseHold = [...cardsByTeacher.values()].flat().length > 0 ? holdReloads() : undefined
}

/**
 * The chart stops when a login expires or another game opens, and its cards cannot be fetched again. This actor
 * hands them to the same teacher's next chart. It keeps them only in memory, so a reload or a logout erases them.
 */
export const cardKeeper = fromCallback<KeepCards, string>(({ input: teacherId, sendBack, receive }) => {
  sendBack({ type: 'CARDS_FOUND', cards: cardsByTeacher.get(teacherId) ?? [] } satisfies PupilsEvent)
  receive(({ cards }) => keep(teacherId, cards))
})
