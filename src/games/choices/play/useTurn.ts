import { computed, type Ref } from 'vue'
import type { Reply } from '#machines/choices/classroom.ts'
import type { Feedback, GameView } from '#machines/choices/rules/game.ts'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import type { turnsMachine } from '#machines/choices/turns.ts'
import { useChild, type ChartFor } from '#games/useChild.ts'
import { useChoices } from '../useChoices.ts'

/** How a choice is marked once the player has answered. */
export type Verdict = 'sending' | 'right' | 'wrong'

interface ShownTurn extends ChartFor<typeof turnsMachine> {
  reply: Readonly<Ref<Reply | null>>
  /** The question on screen. While an answer is explained, it is still the one that was answered. */
  question: Readonly<Ref<GameView['question']>>
  /** This is present only while an answer is explained. */
  feedback: Readonly<Ref<Feedback | undefined>>
  /** The choice in the latest request, if that was an answer. */
  sentChoice: Readonly<Ref<number | undefined>>
}

/** Follows the chart of the turns, and selects what the parts of the game screen show. */
export function useTurn(): ShownTurn {
  const { snapshot, send } = useChild(useChoices().snapshot.value.children.turns)
  const context = computed(() => snapshot.value.context)
  const reply = computed(() => context.value.reply)
  // The explanation stays until the classroom has said which question comes next.
  const isExplained = computed(
    () => snapshot.value.matches('explaining') || context.value.request.type === 'view',
  )
  const feedback = computed(() => (isExplained.value ? reply.value?.feedback : undefined))
  return {
    snapshot,
    send,
    reply,
    feedback,
    question: computed(() =>
      feedback.value ? context.value.answeredQuestion : (reply.value?.question ?? null),
    ),
    sentChoice: computed(() => {
      const { request } = context.value
      return request.type === 'answer' ? request.choice : undefined
    }),
  }
}

/** The built-in questions are English in every language. A teacher's own could be in any. */
export const languageOf = (question: { text: string } | null | undefined): string | undefined =>
  BUILT_IN.some(({ text }) => text === question?.text) ? 'en' : undefined
