<script setup lang="ts">
import { pointsFor } from '#machines/choices/rules/game.ts'
import type { Draft } from '#machines/choices/rules/question.ts'

defineProps<{ question: Draft }>()
</script>

<template>
  <span class="question-summary">
    <span class="dim">{{
      [question.id, question.topic, `difficulty ${question.difficulty}`].filter(Boolean).join(' · ')
    }}</span>
    <span dir="auto">{{ question.text }}</span>
    <span
      v-for="({ text, correct }, index) in question.choices"
      :key="index"
      :class="correct ? 'good' : 'bad'"
    >
      {{ correct ? '✓' : '✗' }} <bdi>{{ text }}</bdi>
      <small>
        (Reputation {{ correct ? '+' : '−' }}{{ pointsFor(question.difficulty) }}, Virus
        {{ correct ? '−' : '+' }}{{ pointsFor(question.difficulty) }})</small
      >
    </span>
    <small v-if="question.advice" class="dim"
      >Advice: <bdi>{{ question.advice }}</bdi></small
    >
    <small v-if="question.explanation" class="dim"
      >Explanation: <bdi>{{ question.explanation }}</bdi></small
    >
  </span>
</template>

<style>
@layer game {
  .question-summary {
    display: grid;
    gap: 0.15em;

    span > small {
      display: inline-block;
    }
  }
}
</style>
