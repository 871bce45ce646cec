<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '../text/game.ts'
import { pointsFor } from '#machines/choices/rules/game.ts'
import { namesLetters } from '#machines/choices/rules/order.ts'
import ChoiceButton from './ChoiceButton.vue'
import { languageOf, useTurn, type Verdict } from './useTurn.ts'

const { snapshot, send, reply, question, feedback, sentChoice } = useTurn()

const lang = computed(() => languageOf(question.value))

// Choices that speak of "A and B" must show which those are.
const LETTERS = 'ABCDEF'
const isLettered = computed(() => namesLetters(question.value?.choices ?? []))

/** This changes when there is a new situation to read. The reply to an answer has counted its turn already. */
const questionKey = computed(
  () => `${reply.value?.id} ${(reply.value?.turn ?? 0) - (feedback.value ? 1 : 0)}`,
)

function findVerdict(choice: number): Verdict | undefined {
  if (!feedback.value) {
    const isAsking = snapshot.value.matches('asking')
    return !isAsking && choice === sentChoice.value ? 'sending' : undefined
  }
  if (choice === feedback.value.answer) return 'right'
  return choice === feedback.value.choice ? 'wrong' : undefined
}

const situation = useTemplateRef('situation')
watch(situation, (element) => feedback.value || element?.focus(), { flush: 'post' })
</script>

<template>
  <template v-if="question">
    <div :key="questionKey" ref="situation" class="situation" tabindex="-1">
      <p class="dim">
        <template v-if="question.topic"
          ><bdi :lang>{{ question.topic }}</bdi> · </template
        >{{ t('game.points', { count: pointsFor(question.difficulty) }) }}
      </p>
      <p class="caret" dir="auto" :lang>{{ question.text }}</p>
    </div>
    <div class="options">
      <ChoiceButton
        v-for="({ text }, choice) in question.choices"
        :key="`${questionKey} ${choice}`"
        :text="isLettered ? `${LETTERS[choice]}. ${text}` : text"
        :lang
        :number="choice + 1"
        :verdict="findVerdict(choice)"
        :is-disabled="feedback !== undefined"
        @choose="send({ type: 'ANSWER', choice })"
      />
    </div>
  </template>
</template>

<style scoped>
.situation {
  display: grid;
  align-content: center;
  flex: 1 0 auto;
  gap: 0.3em;
  outline: none;
  white-space: pre-wrap;

  .dim {
    font-size: max(0.8em, var(--small-text));
    text-transform: uppercase;
  }

  .caret {
    font-size: clamp(1em, 3.1cqmin, 1.25em);
    animation: choices-print 0.45s steps(9);
  }
}

.options {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, max(16em, 40%)), 1fr));
  gap: 0.6em;
}
</style>
