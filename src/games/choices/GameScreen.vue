<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { ChoicesEvent, ChoicesSnapshot } from '#machines/choices/machine.ts'
import { pointsFor } from '#machines/choices/rules/game.ts'
import { digitOf, hasModifier, useWindowEvent } from '#ui/listen.ts'
import EndingScreen from './EndingScreen.vue'
import StatusMeter from './StatusMeter.vue'

const { snapshot, active } = defineProps<{ snapshot: ChoicesSnapshot; active: boolean }>()
const emit = defineEmits<{ send: [event: ChoicesEvent] }>()

const isIn = (game: 'waiting' | 'cutOff' | 'explaining' | 'over'): boolean =>
  snapshot.matches({ inside: { game } })
const reply = computed(() => snapshot.context.reply)
const feedback = computed(() => (isIn('explaining') ? reply.value?.feedback : undefined))
const question = computed(() => (feedback.value ? snapshot.context.asked : reply.value?.question))
/** Changes when there is a new situation to read. */
const moment = computed(() => `${reply.value?.id} ${(reply.value?.turn ?? 0) - Number(isIn('explaining'))}`)

const sent = computed(() => {
  const { request } = snapshot.context
  return request.type === 'answer' ? request.choice : undefined
})
const isPending = computed(() => isIn('waiting') || isIn('cutOff'))

function verdictOn(choice: number): string {
  if (isPending.value) return choice === sent.value ? 'sending' : ''
  if (choice === feedback.value?.answer) return 'right'
  return choice === feedback.value?.choice ? 'wrong' : ''
}

const situation = useTemplateRef('situation')
const next = useTemplateRef('next')
watch([situation, next], () => (next.value ?? situation.value)?.focus(), { flush: 'post' })

const afterword = useTemplateRef('afterword')
watch(
  () => snapshot.context.request.type === 'advice' && reply.value?.advice,
  (advice) => advice && afterword.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

useWindowEvent('keydown', (event) => {
  if (!active || event.repeat || hasModifier(event)) return
  const digit = digitOf(event)
  if (digit) emit('send', { type: 'ANSWER', choice: digit - 1 })
  else if (event.key.toLowerCase() === 'a') emit('send', { type: 'ADVICE' })
})
</script>

<template>
  <div class="screen choices-game">
    <h2 class="unseen">Choices</h2>
    <div v-if="reply" class="gauges">
      <StatusMeter class="good" label="Reputation" :value="reply.reputation" :change="feedback?.change" />
      <p class="warn">
        Turn <strong>{{ reply.turn }}</strong>
      </p>
      <StatusMeter class="bad" label="Virus" :value="reply.virus" :change="feedback && -feedback.change" />
    </div>
    <p v-if="snapshot.context.trouble" class="bad pinned" role="alert">
      {{ snapshot.context.trouble }} {{ snapshot.context.canRetry ? 'Your game is safe. Trying again…' : '' }}
    </p>
    <EndingScreen v-if="reply && isIn('over')" :reply @send="emit('send', $event)" />
    <template v-else-if="question">
      <div :key="moment" ref="situation" class="situation" tabindex="-1">
        <p class="dim">
          {{ question.topic ? `${question.topic} · ` : '' }}{{ pointsFor(question.difficulty) }} points
        </p>
        <p class="caret" dir="auto">{{ question.text }}</p>
      </div>
      <div class="options">
        <button
          v-for="({ text }, choice) in question.choices"
          :key="`${moment} ${choice}`"
          class="key main"
          :class="verdictOn(choice)"
          :data-key="choice + 1"
          :aria-keyshortcuts="String(choice + 1)"
          :aria-disabled="feedback !== undefined"
          @click="$event.detail < 2 && emit('send', { type: 'ANSWER', choice })"
        >
          <span dir="auto">{{ text }}</span>
          <span v-if="verdictOn(choice)" class="unseen">({{ verdictOn(choice) }})</span>
        </button>
      </div>
    </template>
    <div v-show="question" ref="afterword" class="afterword">
      <p id="afterword" role="status" dir="auto">
        <template v-if="feedback">
          <span v-if="feedback.choice !== sent" class="warn">You had already answered this one. </span>
          <strong :class="feedback.correct ? 'good' : 'bad'">{{
            feedback.correct ? 'Good choice.' : 'Not this time.'
          }}</strong>
          {{ feedback.explanation }}
        </template>
        <span v-else-if="reply?.advice" class="warn">{{ reply.advice }}</span>
      </p>
      <button
        v-if="feedback"
        ref="next"
        class="key main"
        aria-describedby="afterword"
        @click="emit('send', { type: 'NEXT' })"
      >
        Next
      </button>
      <button
        v-else
        class="key"
        aria-keyshortcuts="A"
        :aria-disabled="reply?.advice !== undefined"
        @click="$event.detail < 2 && emit('send', { type: 'ADVICE' })"
      >
        Advice
      </button>
    </div>
  </div>
</template>

<style src="./game.css" />
