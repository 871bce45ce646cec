<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { levelName } from '../text/describe/game.ts'
import { t } from '../text/game.ts'
import { findBuiltIn, levelNumber } from '#machines/rulebound/levels/index.ts'
import { getBoard, type Level } from '#machines/rulebound/rules/level.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'
import LevelThumbnail from './LevelThumbnail.vue'

const { level, takesFocus } = defineProps<{ level: Level; takesFocus: boolean }>()

const { snapshot, send } = useRulebound()
const { findBest } = useProgress()
const number = computed(() => levelNumber(level))
const best = computed(() => findBest(level))
const isPerfect = computed(
  () => best.value !== undefined && best.value <= (findBuiltIn(level)?.solution.length ?? 0),
)

const button = useTemplateRef('button')
onMounted(() => takesFocus && button.value?.focus())
</script>

<template>
  <button
    ref="button"
    class="level-card"
    :class="{ won: best, perfect: isPerfect }"
    :aria-current="level.id === snapshot.context.level.id"
    @click="send({ type: 'OPEN', level })"
  >
    <LevelThumbnail :board="getBoard(level)" />
    <strong
      >{{ number ? `${number}. ` : '' }}<bdi>{{ levelName(level) }}</bdi></strong
    >
    <span>{{ best ? t(isPerfect ? 'map.perfect' : 'map.best', { moves: best }) : t('map.notWon') }}</span>
  </button>
</template>

<style scoped>
.level-card {
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: 0.2rem;
  padding: 0.45rem;
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: 0 0.22rem var(--surface-side);
  font-size: 0.85rem;
  line-height: 1.15;
  overflow-wrap: anywhere;
  cursor: pointer;
  transition: translate 0.1s;

  &:hover {
    translate: 0 -0.15rem;
  }

  &[aria-current='true'] {
    box-shadow:
      0 0 0 0.14rem var(--accent),
      0 0.22rem 0 0.14rem var(--accent-side);
  }

  svg {
    width: 100%;
    aspect-ratio: 8 / 5;
  }

  strong {
    max-height: 3.5em;
    /* A long word needs the padding too. */
    margin-inline: -0.4rem;
    overflow: hidden;
  }

  span {
    padding: 0.15em;
    border-radius: 0.6em;
    color: var(--ink-soft);
    font-size: 0.88em;
  }

  &.won span {
    color: #12351f;
    background: #b6ec9a;
  }

  &.perfect span {
    color: #2c2350;
    background: var(--gold);
  }
}
</style>
