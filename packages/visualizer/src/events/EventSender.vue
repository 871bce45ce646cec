<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot } from 'xstate'
import type { ActorNode } from '../actors/useActors.ts'
import { errorMessage } from '../errors.ts'
import VizButton from '../parts/VizButton.vue'
import { t } from '../text/panel.ts'
import { isClassInstance } from '../values/payload.ts'
import EventOffer from './EventOffer.vue'
import { findOffers, keepPlaces, listReasons, type Choice, type Offer } from './offers.ts'
import { parseEvent } from './typed.ts'

const { node, nodes, actor, isPure } = defineProps<{
  node: ActorNode
  nodes: ActorNode[]
  actor: AnyActorRef
  isPure?: boolean
}>()
const emit = defineEmits<{ sending: [] }>()

const offers = computed<Offer[]>((earlier = []) => keepPlaces(earlier, findOffers(node, nodes, isPure)))
const example = computed(() => JSON.stringify({ type: offers.value[0]?.type ?? 'EVENT' }))
const box = useTemplateRef('box')
const typed = shallowRef('')
const notice = shallowRef<string>()

function readTyped(): AnyEventObject {
  const event = parseEvent(typed.value)
  return node.guide.readEvent?.(event, node.snapshot as AnyMachineSnapshot) ?? event
}

function send(read: () => AnyEventObject): void {
  notice.value = undefined
  try {
    const event = read()
    if (node.track.snapshot.status !== 'active') throw new Error(t('refusal.stopped'))
    emit('sending')
    if (node.guide.send) node.guide.send(event)
    else actor.send(event)
  } catch (error) {
    notice.value = t('typed.refused', { reason: errorMessage(error) })
  }
}

function press(type: string, { event, draft }: Choice): void {
  const text = draft?.()
  if (text) typed.value = text
  if (event) return send(() => (isClassInstance(event) ? event : { ...event }))
  notice.value = text ? t('events.unseen', { type }) : t('refusal.notOffered')
  if (text) box.value?.focus({ preventScroll: true })
}
</script>

<template>
  <form @submit.prevent="send(readTyped)">
    <input
      ref="box"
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
  <ul class="offers">
    <EventOffer v-for="offer in offers" :key="offer.type" :offer @press="press(offer.type, $event)" />
  </ul>
  <p v-for="reason in listReasons(offers)" :key="reason">{{ reason }}</p>
  <p v-if="node.guide.note">{{ node.guide.note }}</p>
  <p v-if="notice" class="notice" role="alert">{{ notice }}</p>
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

.offers {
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

/* It comes last and stays in view, so that it moves no button. */
.notice {
  position: sticky;
  bottom: -8px;
  padding-block: 3px;
  background: var(--viz-surface);
  color: var(--viz-no);
}
</style>
