<script setup lang="ts">
import { computed, useId } from 'vue'
import { describeEncoding } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import type { Corrections, Doubt, DoubtOption } from '#machines/choices/reading.ts'

const { doubt } = defineProps<{ doubt: Doubt; counts: 'questions' | 'names' }>()
const emit = defineEmits<{ answer: [change: Corrections] }>()

const TICK = ' ✓ '

/** A school has too many classes to show names from each. */
const MOST_WITH_SAMPLES = 12

const id = useId()
const isCompact = computed(() => doubt.about !== 'encoding' && doubt.options.length > MOST_WITH_SAMPLES)

const describeOption = ({ means, text = '', column = 0 }: DoubtOption): string =>
  means === 'encoding' ? describeEncoding(text) : t(`doubt.options.${means}`, { text, column })
</script>

<template>
  <div class="doubt stack panel" role="group" :aria-labelledby="id">
    <p :id class="asked" aria-live="polite">
      {{ t(`doubt.questions.${doubt.about}`, { text: doubt.text ?? '', column: doubt.column ?? 0 }) }}
    </p>
    <p v-if="doubt.place">
      {{ t(doubt.place.sheet ? 'doubt.onSheet' : 'doubt.belowLine', { sheet: '', ...doubt.place }) }}
    </p>
    <p v-if="!isCompact" class="dim">{{ t('doubt.hint') }}</p>
    <ul class="options" :class="{ compact: isCompact }">
      <li v-for="(option, index) in doubt.options" :key="`${doubt.about}-${index}`">
        <button
          type="button"
          class="button"
          :aria-describedby="`${id}-${index}`"
          @click="emit('answer', option.change)"
        >
          {{ (isCompact && option.text) || describeOption(option) }}
        </button>
        <div :id="`${id}-${index}`">
          <p v-for="({ text, answer }, place) in isCompact ? [] : option.samples" :key="place">
            <bdi>{{ text }}</bdi>
            <span v-if="answer" class="good"
              >{{ TICK }}<bdi>{{ answer }}</bdi></span
            >
          </p>
          <small v-if="option.count" class="dim">{{
            t(`doubt.${counts}Read`, { count: option.count })
          }}</small>
        </div>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.doubt.panel {
  gap: 0.4rem;
  border: 2px solid var(--accent);
}

.asked {
  font-size: 1.15em;
  font-weight: 600;
}

.options {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(17em, 100%), 1fr));
  gap: 1rem;
  padding: 0.4rem 0 0;
  list-style: none;

  .button {
    width: 100%;
    margin-block-end: 0.6rem;
  }

  &.compact {
    grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr));
    gap: 0.6rem;
    max-height: 16.5rem;
    padding: 0.4rem;
    overflow-y: auto;
    text-align: center;

    .button {
      margin-block-end: 0.2rem;
    }
  }
}
</style>
