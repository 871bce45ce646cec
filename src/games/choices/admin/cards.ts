import { shallowRef, type ShallowRef } from 'vue'
import type { Credentials, User } from '#machines/choices/classroom.ts'

const held = new Map<string, ShallowRef<Credentials[]>>()

/** A teacher's new login cards. Their passwords cannot be fetched again, so they last as long as the page does. */
export function cardsOf({ id }: User): ShallowRef<Credentials[]> {
  const cards = held.get(id) ?? shallowRef([])
  held.set(id, cards)
  return cards
}
