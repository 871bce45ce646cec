<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '../text/game.ts'
import { t as classroom } from '../text/classroom.ts'
import { languageOf, useTurn } from './useTurn.ts'

const { snapshot, send, reply, question, feedback, sentChoice } = useTurn()

const advice = computed(() =>
  reply.value?.advice === null || reply.value?.isGeneralAdvice
    ? classroom('defaults.advice')
    : reply.value?.advice,
)
const explanation = computed(() => {
  if (!feedback.value) return undefined
  const text = question.value?.choices[feedback.value.answer]?.text ?? ''
  const { explanation: own, isGeneral } = feedback.value
  return own && !isGeneral ? own : classroom('defaults.explanation', { text })
})

const lang = computed(() => languageOf(question.value))

const next = useTemplateRef('next')
watch(next, (button) => button?.focus(), { flush: 'post' })

const bar = useTemplateRef('bar')
watch(
  () => snapshot.value.context.request.type === 'advice' && advice.value,
  (requested) => requested && bar.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div v-show="question" ref="bar" class="feedback">
    <p id="feedback" role="status">
      <template v-if="feedback">
        <span v-if="sentChoice !== undefined && feedback.choice !== sentChoice" class="warn">{{
          `${t('game.alreadyAnswered')} `
        }}</span>
        <strong :class="feedback.correct ? 'good' : 'bad'">{{
          t(feedback.correct ? 'game.right' : 'game.wrong')
        }}</strong>
        {{ ' ' }}<bdi :lang>{{ explanation }}</bdi>
      </template>
      <span v-else-if="advice" class="warn"
        ><bdi :lang>{{ advice }}</bdi></span
      >
    </p>
    <button
      v-if="feedback"
      ref="next"
      class="key main"
      aria-describedby="feedback"
      @click="send({ type: 'NEXT' })"
    >
      {{ t('game.next') }}
    </button>
    <button
      v-else
      class="key"
      aria-keyshortcuts="A"
      :aria-disabled="advice !== undefined"
      @click="send({ type: 'ADVICE' })"
    >
      {{ t('game.advice') }}
    </button>
  </div>
</template>

<style scoped>
/* It keeps its height, so that the choices stay where they are when it fills. */
.feedback {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.5em 1em;
  min-height: 5.6em;
  white-space: pre-wrap;

  p {
    flex: 1;
  }

  .key {
    flex: none;
    width: 6.5em;
  }

  @container stage (width < 30rem) {
    flex-direction: column;
    align-items: stretch;
    min-height: min(12.5em, 24cqh);

    .key {
      width: auto;
    }
  }
}
</style>
