import { fromCallback } from 'xstate'
import type { Card, KeepCards, PupilsEvent } from '#machines/choices/teacher/pupils-setup.ts'
import { UnsavedWork } from './unsavedWork.ts'

const cardsByTeacher = new UnsavedWork<Card[]>()

/** Login cards cannot be fetched again, so this actor hands them to the same teacher's next chart. */
export const cardKeeper = fromCallback<KeepCards, string>(({ input: teacherId, sendBack, receive }) => {
  sendBack({ type: 'CARDS_FOUND', cards: cardsByTeacher.get(teacherId) ?? [] } satisfies PupilsEvent)
  receive(({ cards }) => cardsByTeacher.set(teacherId, cards.length > 0 ? cards : undefined))
})
