<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { currentAngle } from '#machines/wheel/machine.ts'
import { money, percentChance, PRIZES, segmentAt, STARTING_BALANCE } from '#machines/wheel/rules/wheel.ts'
import { useWindowEvent } from '#ui/listen.ts'
import QuickGame, { type Stat } from '#ui/quick/QuickGame.vue'
import { PAINTS } from './paint.ts'
import WheelCanvas from './WheelCanvas.vue'
import { useWheel } from './useWheel.ts'

const { snapshot, send, summary, isActive: active } = useWheel()
const context = computed(() => snapshot.value.context)

const best = computed(() => Math.max(STARTING_BALANCE, summary.value?.get('wheel')?.best ?? 0))
const stats = computed((): Stat[] => [
  { label: 'Balance', value: money(context.value.balance) },
  { label: 'Best', value: money(best.value) },
  { label: 'Spins', value: context.value.spins },
])
const angle = computed(() => currentAngle(snapshot.value))
const prize = computed(() => PRIZES[segmentAt(angle.value).colour])

const buttons = useTemplateRef('buttons')

/** Focus moves on to the other button, so that one key can do both. */
function press(type: 'SPIN' | 'STOP'): void {
  if (!snapshot.value.can({ type })) return
  send({ type })
  void nextTick(() => buttons.value?.querySelectorAll('button')[type === 'SPIN' ? 1 : 0]?.focus())
}
const pressEither = (): void => press(snapshot.value.can({ type: 'STOP' }) ? 'STOP' : 'SPIN')

useWindowEvent('keydown', (event) => {
  if (active.value && event.key === ' ' && event.target === document.body && !event.repeat) pressEither()
})
</script>

<template>
  <QuickGame
    title="Wheel of Fortune"
    :instructions="
      context.attempt.eligible
        ? 'Spin, then Stop, and see how long your money lasts.'
        : 'Spun from the statechart: this run does not count.'
    "
    :stats
    :farewell="
      snapshot.matches('goodbye') ? `You leave with ${money(context.ended?.balance ?? 0)}.` : undefined
    "
    @again="send({ type: 'NEW_GAME' })"
  >
    <WheelCanvas :angle :turning="snapshot.matches('turning')" @click="pressEither" />
    <div class="placard" role="status">
      <template v-if="snapshot.matches('gameOver')">
        <strong>Game Over</strong>
        <span
          >Your money lasted {{ context.ended?.spins }} spins. Here is a fresh
          {{ money(STARTING_BALANCE) }}.</span
        >
      </template>
      <template v-else-if="snapshot.matches('idle') && context.spins > 0">
        <span>You {{ prize > 0 ? 'win' : 'lose' }}</span> <strong>{{ money(Math.abs(prize)) }}</strong>
        <span class="unseen">, and have {{ money(context.balance) }}.</span>
      </template>
    </div>
    <template #controls>
      <div ref="buttons" class="row">
        <button
          v-for="(name, type) in { SPIN: 'Spin', STOP: 'Stop' }"
          :key="type"
          class="button primary"
          :aria-disabled="!snapshot.can({ type })"
          @click="press(type)"
        >
          {{ name }}
        </button>
      </div>
      <ul class="odds" aria-label="Odds">
        <li v-for="(amount, colour) in PRIZES" :key="colour">
          <strong :style="{ background: PAINTS[colour].fill, color: PAINTS[colour].ink }">{{
            money(amount)
          }}</strong>
          {{ percentChance(colour) }}%
        </li>
      </ul>
    </template>
  </QuickGame>
</template>

<style>
@layer game {
  .odds {
    display: flex;
    gap: 0.25rem;
    margin-top: 0.3rem;
    padding: 0;
    list-style: none;
    font-size: clamp(0.75rem, 2cqh, 1rem);
    text-align: center;

    li {
      display: grid;
      flex: 1;
    }

    strong {
      padding: 0.1em 0.2em;
      border-radius: 0.5em;
    }

    @container stage (aspect-ratio >= 5 / 4) {
      flex-direction: column;

      li {
        grid-template-columns: 1.5fr 1fr;
        align-items: center;
      }
    }
  }
}
</style>
