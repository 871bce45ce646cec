<script setup lang="ts">
import { computed } from 'vue'
import { t } from './text/game.ts'
import { HOLES, isDazed, isMoleUp, ROUND_MS } from '#machines/whack-a-mole/rules/moles.ts'
import { useGameKeys } from '#ui/keys.ts'
import MoleHole from './MoleHole.vue'
import { useWhackAMole } from './useWhackAMole.ts'

const { snapshot, send } = useWhackAMole()
const round = computed(() => snapshot.value.context)
const isRunning = computed(() => snapshot.value.matches('running'))
const isStunned = computed(() => snapshot.value.matches({ running: 'stunned' }))
const holesUp = computed(() => HOLES.filter((hole) => isRunning.value && isMoleUp(round.value, hole)))

useGameKeys({ digit: (digit, { repeat }) => !repeat && send({ type: 'WHACK', hole: digit - 1 }) })
</script>

<template>
  <div class="lawn slab" dir="ltr" :class="{ running: isRunning, stunned: isStunned }">
    <MoleHole
      v-for="hole in HOLES"
      :key="hole"
      :hole
      :up="holesUp.includes(hole)"
      :dazed="isRunning && isDazed(round, hole)"
      @whack="send({ type: 'WHACK', hole })"
    />
    <strong v-if="isStunned" class="stun" dir="auto">{{ t('stunned') }}</strong>
    <i class="fuse" :style="{ scale: `${1 - round.elapsed / ROUND_MS} 1` }" />
  </div>
  <p class="unseen" aria-live="assertive">{{ holesUp.map((hole) => hole + 1).join(' ') }}</p>
</template>

<style scoped>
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

@keyframes rattle {
  25%,
  75% {
    translate: -1cqmin 0;
  }

  50% {
    translate: 1cqmin 0;
  }
}
</style>
