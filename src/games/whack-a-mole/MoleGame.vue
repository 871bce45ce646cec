<script setup lang="ts">
import { computed } from 'vue'
import {
  HOLES,
  isDazed,
  moleAt,
  findPace,
  PACES,
  ROUND_MS,
  tallyHits,
} from '#machines/whack-a-mole/rules/moles.ts'
import { digitOf, useWindowEvent } from '#ui/listen.ts'
import QuickGame, { type Stat } from '#ui/quick/QuickGame.vue'
import MoleHole from './MoleHole.vue'
import { useWhackAMole } from './useWhackAMole.ts'

const { snapshot, send, summary, isActive: active } = useWhackAMole()
const context = computed(() => snapshot.value.context)

const pace = computed(() => findPace(context.value.difficulty).name)
const tally = computed(() => tallyHits(context.value))
const top = computed(() => summary.value?.get(pace.value)?.best)
const isWaiting = computed(() => snapshot.value.can({ type: 'START' }))
const isRunning = computed(() => snapshot.value.matches('running'))
const isStunned = computed(() => snapshot.value.matches({ running: 'stunned' }))
const holesUp = computed(() => HOLES.filter((hole) => isRunning.value && moleAt(context.value, hole) >= 0))

const stats = computed((): Stat[] => [
  { label: 'Time', value: Math.ceil((ROUND_MS - context.value.elapsed) / 1000), role: 'timer' },
  { label: 'Score', value: `${tally.value.percent}%` },
  { label: 'Top score', value: top.value === undefined ? '–' : `${top.value}%` },
])

useWindowEvent('keydown', (event) => {
  const digit = digitOf(event)
  if (active.value && digit && !event.repeat) send({ type: 'WHACK', hole: digit - 1 })
})

const setDifficulty = (event: Event): void =>
  send({ type: 'SET_DIFFICULTY', difficulty: (event.target as HTMLInputElement).valueAsNumber })
</script>

<template>
  <QuickGame
    title="Whack-a-Mole"
    instructions="Hit each mole before it ducks; an empty hole stuns your mallet."
    :stats
    :farewell="snapshot.matches('goodbye') ? `Top score on ${pace}: ${top ?? 0}%` : undefined"
    @again="send({ type: 'NEW_GAME' })"
  >
    <div class="lawn slab" :class="{ running: isRunning, stunned: isStunned }">
      <MoleHole
        v-for="hole in HOLES"
        :key="hole"
        :hole
        :up="holesUp.includes(hole)"
        :dazed="isRunning && isDazed(context, hole)"
        @whack="send({ type: 'WHACK', hole })"
      />
      <strong v-if="isStunned" class="stun">Stunned!</strong>
      <i class="fuse" :style="{ scale: `${1 - context.elapsed / ROUND_MS} 1` }" />
    </div>
    <p class="unseen" aria-live="assertive">{{ holesUp.map((hole) => hole + 1).join(' ') }}</p>
    <div class="placard" role="status">
      <template v-if="snapshot.matches('over')">
        <span>Time’s up!</span> <strong>{{ tally.percent }}%</strong>
        <span
          >You hit {{ tally.hit }} of {{ tally.seen }} moles.{{
            tally.hit > 0 && tally.percent === top ? ' That’s your top score!' : ''
          }}</span
        >
      </template>
      <strong v-else-if="snapshot.matches('paused')">Paused</strong>
      <template v-else-if="snapshot.matches('idle')"
        ><strong>Ready?</strong> <span>Press Start to wake the moles.</span></template
      >
    </div>
    <template #controls>
      <div class="row">
        <label class="field difficulty">
          <span>Difficulty: {{ pace }}</span>
          <input
            type="range"
            aria-label="Difficulty"
            min="1"
            :max="PACES.length"
            :value="context.difficulty"
            :aria-valuetext="pace"
            :disabled="!isWaiting"
            @input="setDifficulty"
          />
        </label>
        <button class="button primary" :aria-disabled="!isWaiting" @click="send({ type: 'START' })">
          Start
        </button>
      </div>
    </template>
  </QuickGame>
</template>

<style>
@layer game {
  .lawn {
    --slab-side: light-dark(#3f9155, #17463c);
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    width: 97cqmin;
    padding: 2cqmin 2cqmin 4cqmin;
    background: repeating-linear-gradient(100deg, #fff1 0 11%, transparent 0 22%) light-dark(#74cb80, #2a7560);
    will-change: transform;

    &.running {
      cursor:
        url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='32' height='32' stroke-linecap='round'%3E%3Cpath d='m12 12 17 17' stroke='%23fff3dc' stroke-width='5'/%3E%3Cpath d='m7 16 9-9' stroke='%23f4553d' stroke-width='13'/%3E%3C/svg%3E")
          11 11,
        pointer;
    }

    &.stunned {
      animation: rattle 0.25s;
      cursor: not-allowed;
    }

    .stun {
      position: absolute;
      top: -1cqmin;
      justify-self: center;
      padding: 0.1em 0.8em;
      border-radius: 1em;
      color: #2c2350;
      background: var(--gold);
      font-size: max(0.9rem, 4.5cqmin);
      pointer-events: none;
    }

    .fuse {
      position: absolute;
      inset: auto 6cqmin 1.4cqmin;
      height: 1.3cqmin;
      border-radius: 1cqmin;
      background: #fff3dc;
      transform-origin: left;
      will-change: scale;
    }
  }

  .difficulty input {
    height: 1.6rem;
    accent-color: var(--accent);
    cursor: pointer;
  }

  @keyframes rattle {
    25%,
    75% {
      translate: -1cqmin 0;
    }

    50% {
      translate: 1cqmin 0;
    }
  }
}
</style>
