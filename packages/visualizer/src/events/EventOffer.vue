<script setup lang="ts">
import type { Choice, Offer } from './offers.ts'

defineProps<{ offer: Offer }>()
defineEmits<{ press: [choice: Choice] }>()
</script>

<template>
  <li :class="{ several: offer.choices.length > 2 }" data-part="event" :data-event="offer.type">
    <!-- A dimmed button still sends its event, so that the log can explain the refusal. -->
    <button
      v-for="(choice, index) in offer.choices"
      :key="index"
      :aria-label="`${offer.type} ${choice.label}`.trim()"
      :data-dimmed="choice.reason && ''"
      :title="choice.reason ?? choice.hint"
      data-repeats
      @click="$emit('press', choice)"
    >
      <code lang="en" dir="ltr">{{ index === 0 ? offer.type : '' }} {{ choice.label }}</code>
    </button>
  </li>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px;
}

/* An event with many payloads, such as a move, comes first. */
.several {
  order: -1;
  width: 100%;

  button {
    min-width: max(calc(var(--viz-control) - 6px), 28px);
  }
}

button {
  min-width: calc(var(--viz-control) - 6px);
  min-height: calc(var(--viz-control) - 6px);
  padding-inline: 6px;
  border: 1px solid var(--viz-line-strong);
  border-radius: 6px;
  background: var(--viz-raised);
  text-align: center;
  overflow-wrap: anywhere;

  &:hover {
    background: var(--viz-accent-wash);
  }

  &[data-dimmed] {
    border-style: dashed;
    background: none;
    color: var(--viz-ink-soft);
  }
}
</style>
