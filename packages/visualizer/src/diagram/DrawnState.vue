<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/diagram.ts'
import type { ChartPart } from '../chart/model.ts'
import { TITLE_HEIGHT } from '../layout/rows.ts'
import { shorten } from '../layout/text.ts'
import DrawnButton from './DrawnButton.vue'
import DrawnWord from './DrawnWord.vue'
import { useMarks } from './marks.ts'
import { rectangle, type SceneState, type SceneWord } from './scene.ts'

const { drawn } = defineProps<{ drawn: SceneState }>()
defineEmits<{ fold: [path: string] }>()
const { marks, select, isSelected } = useMarks()

const part = computed((): ChartPart => ({ kind: 'state', id: drawn.state.path }))
const isActive = computed(() => drawn.form !== 'root' && marks.active.includes(drawn.state.path))
const isChosen = computed(() => isSelected(part.value))

/** A folded state names its active child in its last row. In a parallel state, no one child is the active one. */
const words = computed((): SceneWord[] => {
  const { form, state, words } = drawn
  const last = form === 'folded' && state.type !== 'parallel' ? words.at(-1) : undefined
  const child = last && state.children.find(({ path }) => marks.active.includes(path))
  if (!child) return words
  const { path, name } = child
  return words.with(-1, { ...last, part: { kind: 'state', id: path }, name, text: shorten(name) })
})
</script>

<template>
  <g
    :class="['state', drawn.form, { region: drawn.isRegion }]"
    :data-state-id="drawn.form === 'root' ? undefined : drawn.state.path"
    :aria-current="isActive || undefined"
    role="group"
  >
    <rect v-if="isChosen" class="ring" v-bind="rectangle(drawn.box, -3.5)" rx="12" />
    <DrawnButton
      :label="t('part.state', { name: drawn.state.path || drawn.state.name })"
      :aria-pressed="isChosen"
      @press="select(part)"
    >
      <title>{{ drawn.state.description ?? drawn.state.name }}</title>
      <rect class="frame" v-bind="rectangle(drawn.box)" rx="9" />
      <rect v-if="drawn.state.type === 'final'" class="line" v-bind="rectangle(drawn.box, 3)" rx="6" />
      <path v-if="drawn.rule" class="line" :d="drawn.rule" opacity="0.4" />
      <path v-if="drawn.typeSign" class="sign" v-bind="drawn.typeSign" />
      <text v-bind="drawn.namePlace">{{ drawn.name }}</text>
    </DrawnButton>
    <DrawnButton
      v-if="drawn.foldSign"
      class="fold"
      :label="t(drawn.form === 'open' ? 'part.fold' : 'part.unfold', { name: drawn.state.path })"
      :aria-expanded="drawn.form === 'open'"
      @press="$emit('fold', drawn.state.path)"
    >
      <rect v-bind="rectangle([drawn.box[0], drawn.box[1], TITLE_HEIGHT, TITLE_HEIGHT])" />
      <rect class="key" width="16" height="16" rx="4" :transform="drawn.foldSign.transform" />
      <path class="sign" v-bind="drawn.foldSign" />
    </DrawnButton>
    <DrawnWord v-for="(word, index) in words" :key="index" :word />
    <g v-if="drawn.start" class="start">
      <path class="line" :d="drawn.start.line" />
      <path :d="drawn.start.head" />
      <circle :cx="drawn.start.dot[0]" :cy="drawn.start.dot[1]" r="4.5" />
    </g>
  </g>
</template>

<style scoped>
.state {
  --fill: var(--viz-raised);
  --stroke: var(--viz-line-strong);

  color: var(--viz-ink);
}

.root {
  --fill: transparent;
  --stroke: var(--viz-line);

  color: var(--viz-ink-soft);
}

.open {
  --fill: color-mix(in srgb, var(--viz-raised) 45%, transparent);
}

.open[aria-current] {
  --stroke: var(--viz-active-line);
}

:is(.leaf, .folded)[aria-current] {
  --fill: var(--viz-active);
  --stroke: var(--viz-active-line);
  --word-ink: var(--viz-on-active);

  color: var(--viz-on-active);
}

.frame {
  fill: var(--fill);
  stroke: var(--stroke);

  .region & {
    stroke-dasharray: 6 4;
  }

  :is(.root, .open) & {
    cursor: grab;
  }

  :is(.leaf, .folded) &:hover,
  [aria-current] & {
    stroke-width: 2;
  }

  .open[aria-current] & {
    stroke-width: 1.4;
  }
}

text {
  fill: currentColor;
  font-size: 13px;
  font-weight: 600;
}

.line,
.sign,
.ring {
  fill: none;
  stroke: var(--stroke);
}

.sign {
  stroke: currentColor;
  stroke-width: 1.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.ring {
  stroke: var(--viz-accent);
  stroke-width: 2.5;
}

.fold {
  fill: transparent;

  .key {
    fill: currentColor;
    opacity: 0.1;
  }

  &:hover .key {
    opacity: 0.28;
  }
}

.start {
  --stroke: var(--viz-ink-soft);

  fill: var(--viz-ink-soft);
  stroke-width: 1.4;
}
</style>
