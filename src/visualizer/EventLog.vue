<script setup lang="ts">
import type { StateValue } from 'xstate'
import { t } from '#locales/visualizer-old.ts'
import { statesEntered } from './describe.ts'
import type { Moment } from './recorder.ts'

const { log } = defineProps<{ log: Moment[]; picked?: Moment }>()
defineEmits<{ pick: [moment: Moment | undefined] }>()

const enteredAt = (index: number): string =>
  statesEntered(log[index]?.snapshot.value as StateValue, log[index + 1]?.snapshot.value as StateValue).join(
    ', ',
  )
</script>

<template>
  <ol class="event-log" :aria-label="t('log.title')">
    <li v-for="(moment, index) in log" :key="moment.number">
      <button
        :aria-pressed="moment === picked"
        @click="$emit('pick', moment === picked ? undefined : moment)"
      >
        <strong>{{ moment.event }}</strong> <span class="clip">{{ enteredAt(index) }}</span>
      </button>
    </li>
  </ol>
</template>

<style>
@layer shell {
  .event-log {
    padding: 0;
    list-style: none;

    button {
      display: flex;
      gap: 0.5em;
      width: 100%;
      padding: 0.3rem 0.4rem;
      border-radius: 0.45rem;
      background: none;
      outline-offset: -0.19rem;
      cursor: pointer;

      &:hover {
        background: var(--sunken);
      }

      &[aria-pressed='true'] {
        color: var(--on-accent);
        background: var(--accent);
      }
    }
  }
}
</style>
