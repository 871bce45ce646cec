<script setup lang="ts">
import { computed } from 'vue'
import type { AnyEventObject } from 'xstate'
import { t } from '../text/panel.ts'
import type { Offer } from './offers.ts'

const { offer } = defineProps<{ offer: Offer }>()
defineEmits<{ send: [event: AnyEventObject] }>()

/** Each reason is given once. If it holds for only some of the samples, they are named. */
const reasons = computed(() =>
  [...new Set(offer.samples.flatMap(({ reason }) => reason ?? []))].map((reason) => {
    const labels = offer.samples.filter((sample) => sample.reason === reason).map(({ label }) => label)
    return labels.length === offer.samples.length
      ? reason
      : t('events.reasonFor', { labels: labels.join(', '), reason })
  }),
)
</script>

<template>
  <li
    class="offer"
    :class="{ several: offer.samples.length > 2, dimmed: offer.samples.every(({ reason }) => reason) }"
  >
    <button
      v-for="({ label, event, reason }, index) in offer.samples"
      :key="label"
      :aria-label="`${offer.type} ${label}`.trim()"
      :aria-disabled="reason !== undefined"
      :title="reason"
      data-repeats
      @click="reason ?? $emit('send', event)"
    >
      <code lang="en" dir="ltr">{{ index === 0 ? offer.type : '' }} {{ label }}</code>
    </button>
    <span v-for="reason in reasons" :key="reason">{{ reason }}</span>
  </li>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px;
}

/* An event with many payloads, such as a move, comes first, and those that cannot be sent come last. */
.several {
  order: -1;
  width: 100%;
}

.dimmed:not(.several) {
  order: 1;
  width: 100%;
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

  &[aria-disabled='true'] {
    border-style: dashed;
    background: none;
    opacity: 0.6;
    cursor: not-allowed;
  }
}

span {
  margin-inline-start: 4px;
  color: var(--viz-ink-soft);
  font-size: 12px;
}
</style>
