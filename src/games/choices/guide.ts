import type { Sample } from 'crosshatch-visualizer/panel'
import * as v from 'valibot'
import { SCREENS, type ChoicesEvent } from '#machines/choices/events.ts'
import type { ChoicesSnapshot } from '#machines/choices/machine.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import type { Move, TurnsSnapshot } from '#machines/choices/turns.ts'
import { FROM_STORAGE, passesThrough, type Guide, type Guides } from '#guides/guide.ts'
import { oneOf, place, showPlace, text } from '#guides/payloads.ts'
import { t as card } from './text/card.ts'
import { t } from './text/guide.ts'

const MOVES = ['ANSWER', 'ADVICE']

const TEACHERS_CHARTS = [
  'teacher',
  'questions',
  'questionForm',
  'sets',
  'import',
  'pupils',
  'classForm',
  'userForm',
  'report',
] as const

/** The game on this device holds its right answer, and so do the games that are kept for other players. */
const isSecret: Guide['isSecret'] = (path) => passesThrough(path, 'solo', 'kept', 'save')

const translate: Guide['translate'] = (path, value) =>
  /\.(choice|answer)$/.test(path) ? showPlace(value) : undefined

const choices: Guide = {
  title: () => card('title'),
  // A password belongs in the login screen's own box, which hides it.
  internal: [...FROM_STORAGE, 'EXPIRED', 'LOG_IN', 'RESTORE', 'TURN_PLAYED'],
  payloads: {
    MENU: () => ({ goOnTo: v.optional(oneOf(SCREENS)) }),
    RENAME: () => ({ name: text(NAME_LENGTH) }),
  },
  samples: { MENU: (): Sample<ChoicesEvent>[] => [{ label: '', event: { type: 'MENU' } }] },
  isSecret,
  translate,
  // Whoever sits down after the teacher has logged out must not be able to slide back to the login cards.
  whyPrivate: (snapshot: ChoicesSnapshot) =>
    snapshot.matches({ inside: 'admin' }) ? t('notInPast') : undefined,
}

const turns: Guide = {
  title: () => t('actor.turns'),
  moves: MOVES,
  forbid: (type, { context }: TurnsSnapshot) =>
    context.session && MOVES.includes(type) ? t('refusal.classroom', { type }) : undefined,
  payloads: { ANSWER: () => ({ choice: place() }) },
  samples: {
    ANSWER: ({ context: { reply } }: TurnsSnapshot): Sample<Move>[] =>
      (reply?.question?.choices ?? []).map((_, choice) => ({
        label: String(choice + 1),
        event: { type: 'ANSWER', choice },
      })),
  },
  isSecret,
  translate,
}

export default {
  choices,
  turns,
  // Whoever sits down after the teacher must not find the right answers or the pupils' results in the logs.
  ...Object.fromEntries(
    TEACHERS_CHARTS.map((id): [string, Guide] => [
      id,
      { title: () => t(`actor.${id}`), internal: 'all', isPrivate: id === 'teacher' },
    ]),
  ),
} satisfies Guides
