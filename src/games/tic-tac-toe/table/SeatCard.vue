<script setup lang="ts">
import { computed } from 'vue'
import type { Level, Mark } from '#machines/tic-tac-toe/players.ts'
import MarkCharacter from '#ui/MarkCharacter.vue'
import ComputerCharacter from './ComputerCharacter.vue'
import type { Mood } from './moods.ts'
import StoneCharacter from './StoneCharacter.vue'

const { mood } = defineProps<{
  mark: Mark
  name: string
  /** The level whose character sits here. Without one, the mark itself does. */
  face?: Level
  /** A word under the name, such as the level. */
  caption?: string
  /** Whether the mark is played as a black or white stone. */
  hasStone: boolean
  /** Whether the computer's characters are waiting here, in front of the mark's own. */
  isVacant?: boolean
  mood: Mood
  score?: number
}>()

const expression = computed(() => (mood === 'waiting' || mood === 'ready' ? 'smiling' : mood))
</script>

<template>
  <li class="seat" :class="[mark, { stone: hasStone, vacant: isVacant }]">
    <div class="portrait" :data-mood="mood">
      <div class="figure">
        <ComputerCharacter v-if="face" :level="face" :mark :has-stone :expression />
        <StoneCharacter v-else-if="hasStone" :mark :expression />
        <MarkCharacter v-else :mark :expression />
        <svg v-if="mood === 'cheering'" class="crown" viewBox="0 0 30 22" aria-hidden="true">
          <path d="M5 20 2 5l8 6 5-9 5 9 8-6-3 15z" />
        </svg>
      </div>
      <slot />
    </div>
    <div class="plate">
      <span>
        <bdi class="clip" :title="name">{{ name }}</bdi>
        <small v-if="caption" :key="caption">{{ ` ${caption}` }}</small>
      </span>
      <span class="unseen">: </span>
      <strong :key="score" :data-score="mark">{{ score ?? '–' }}</strong>
    </div>
  </li>
</template>

<style src="./seat.css" />
