<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/teacher.ts'
import { pointsFor } from '#machines/choices/rules/game.ts'
import type { Draft } from '#machines/choices/rules/question.ts'
import NamedSentence from '#ui/NamedSentence.vue'
import { languageOf } from '../play/useTurn.ts'

const { question } = defineProps<{ question: Draft; setName?: string }>()
const lang = computed(() => languageOf(question))

const NOTES = ['advice', 'explanation'] as const
</script>

<template>
  <span class="question-summary">
    <small class="dim">{{
      [setName, question.id, question.topic, t('summary.difficulty', { difficulty: question.difficulty })]
        .filter(Boolean)
        .join(' · ')
    }}</small>
    <strong dir="auto" :lang>{{ question.text }}</strong>
    <span
      v-for="({ text, correct }, index) in question.choices"
      :key="index"
      :class="correct ? 'good' : 'dim'"
    >
      {{ correct ? '✓' : '✗' }} <bdi :lang>{{ text }}</bdi>
      <small>{{
        ` ${t(correct ? 'summary.right' : 'summary.wrong', { points: pointsFor(question.difficulty) })}`
      }}</small>
    </span>
    <template v-for="note in NOTES" :key="note">
      <small v-if="question[note]" class="dim">
        <NamedSentence :name="question[note]" :sentence="(text) => t(`summary.${note}`, { text })" />
      </small>
    </template>
  </span>
</template>

<style scoped>
.question-summary {
  display: grid;
  gap: 0.15em;

  strong,
  span > bdi {
    justify-self: start;
    white-space: pre-wrap;
  }

  span > small {
    display: inline-block;
    margin-inline-start: 0.4em;
  }
}
</style>
