<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { AnyEventObject } from 'xstate'
import { t } from '../text/panel.ts'
import type { ActorNode } from '../actors/useActors.ts'
import VizButton from '../parts/VizButton.vue'
import EventOffer from './EventOffer.vue'
import { findOffers } from './offers.ts'
import { errorMessage } from '../errors.ts'
import { parseEvent, sendSafely } from './send.ts'

const { node } = defineProps<{ node: ActorNode }>()
const emit = defineEmits<{ sending: [] }>()

const offers = computed(() => findOffers(node.snapshot, node.guide.samples))
const example = computed(() => JSON.stringify({ type: offers.value[0]?.type ?? 'EVENT' }))
const typed = shallowRef('')
const problem = shallowRef<string>()

function readTyped(): AnyEventObject {
  const event = parseEvent(typed.value)
  return node.guide.readEvent?.(event, node.snapshot) ?? event
}

function send(read: () => AnyEventObject): void {
  problem.value = undefined
  try {
    const event = read()
    emit('sending')
    sendSafely(node.actor, event, node.guide)
  } catch (error) {
    problem.value = t('typed.refused', { reason: errorMessage(error) })
  }
}
</script>

<template>
  <form @submit.prevent="send(readTyped)">
    <input
      v-model="typed"
      dir="ltr"
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      :aria-label="t('typed.label')"
      :placeholder="example"
    />
    <VizButton data-repeats @click="send(readTyped)">{{ t('typed.send') }}</VizButton>
  </form>
  <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  <ul>
    <EventOffer v-for="offer in offers" :key="offer.type" :offer @send="send(() => $event)" />
  </ul>
  <p v-if="node.guide.note">{{ node.guide.note }}</p>
</template>

<style scoped>
form {
  display: flex;
  gap: 4px;
}

input {
  flex: 1;
  width: 0;
  padding-inline: 8px;
  border: 1px solid var(--viz-line-strong);
  border-radius: var(--viz-radius);
  background: var(--viz-raised);
  font: 12px var(--viz-mono);

  &::placeholder {
    color: var(--viz-ink-soft);
  }
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  margin-top: 8px;
}

p {
  margin-top: 6px;
  color: var(--viz-ink-soft);
  font-size: 12px;
  overflow-wrap: anywhere;
}

.problem {
  color: var(--viz-no);
}
</style>
