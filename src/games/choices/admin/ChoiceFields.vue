<script setup lang="ts">
import { t } from '../text/teacher.ts'
import { LEAST_CHOICES, LENGTHS, MOST_CHOICES, type Choice } from '#machines/choices/rules/question.ts'
import { inputValue } from '#ui/input.ts'

const choices = defineModel<Choice[]>({ required: true })

function markRight(right: number): void {
  choices.value = choices.value.map(({ text }, index) => ({ text, correct: index === right }))
}
</script>

<template>
  <p class="dim">{{ t('questionForm.choices') }}</p>
  <div v-for="({ text, correct }, index) in choices" :key="index" class="tick">
    <label class="tick"
      ><input
        type="radio"
        name="right"
        required
        :aria-label="t('questionForm.isRight', { number: index + 1 })"
        :checked="correct"
        @change="markRight(index)"
    /></label>
    <textarea
      required
      rows="1"
      dir="auto"
      :aria-label="t('questionForm.choice', { number: index + 1 })"
      :maxlength="LENGTHS.choice"
      :value="text"
      @input="choices = choices.with(index, { text: inputValue($event), correct })"
    />
    <button
      v-if="choices.length > LEAST_CHOICES"
      type="button"
      class="button"
      :aria-label="t('questionForm.removeChoice', { number: index + 1 })"
      @click="choices = choices.toSpliced(index, 1)"
    >
      {{ t('remove') }}
    </button>
  </div>
  <button
    v-if="choices.length < MOST_CHOICES"
    type="button"
    class="button"
    @click="choices = [...choices, { text: '', correct: false }]"
  >
    {{ t('questionForm.addChoice') }}
  </button>
</template>

<style scoped>
textarea {
  flex: 1;
  field-sizing: content;
}
</style>
