<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/diagram.ts'
import DrawnTarget from './DrawnTarget.vue'
import DrawnWord from './DrawnWord.vue'
import { useMarks } from './marks.ts'
import { rectangle, type SceneArrow } from './scene.ts'

const { arrow } = defineProps<{ arrow: SceneArrow }>()
defineEmits<{ visit: [path: string] }>()
const { marks, select, isSelected } = useMarks()

const isTaken = computed(() => arrow.transitions.some(({ id }) => marks.taken.includes(id)))
const isChosen = computed(() => arrow.words.some(({ part }) => isSelected(part)))

/** The line stands for the first of its transitions. The keyboard reaches each of them by its event. */
function selectFirst(): void {
  const [first] = arrow.words
  if (first) select(first.part)
}
</script>

<template>
  <g
    :class="['arrow', { taken: isTaken, selected: isChosen }]"
    :data-from="arrow.from"
    :data-to="arrow.to"
    @click="selectFirst"
  >
    <path class="reach" :d="arrow.line" />
    <path v-if="isTaken" :key="marks.pulse" class="flash" :d="arrow.line" />
    <path class="line" :d="arrow.line" />
    <path class="head" :d="arrow.head" />
    <rect :class="['label', { card: arrow.anyState }]" v-bind="rectangle(arrow.label)" rx="6" />
    <text v-if="arrow.anyState" v-bind="arrow.anyState">{{ t('anyState') }}</text>
    <DrawnWord v-for="word in arrow.words" :key="word.part.id" :word />
    <DrawnTarget
      v-if="arrow.target"
      :target="arrow.target"
      :path="arrow.to"
      @press="$emit('visit', arrow.to)"
    />
  </g>
</template>

<style scoped>
.arrow {
  color: var(--viz-line-strong);
  cursor: pointer;
  stroke-width: 1.4;

  &:hover,
  &.selected {
    color: var(--viz-accent);
    stroke-width: 2;
  }

  &.taken {
    color: var(--viz-taken);
    stroke-width: 2.2;
  }
}

.reach,
.flash,
.line {
  fill: none;
  stroke: currentColor;
}

.reach {
  stroke: transparent;
  stroke-width: 10;
}

.flash {
  opacity: 0;
  stroke-width: 10;
  stroke-linecap: round;

  @media (prefers-reduced-motion: no-preference) {
    animation: flash 0.9s ease-out;
  }
}

.head {
  fill: currentColor;
}

.label {
  fill: color-mix(in srgb, var(--viz-line) 55%, var(--viz-canvas));
  stroke-width: 1;

  :is(.taken, .selected) & {
    stroke: currentColor;
  }

  .taken & {
    fill: var(--viz-surface);
  }
}

.card {
  fill: var(--viz-canvas);
  stroke: currentColor;
  stroke-dasharray: 2 3;
}

text {
  fill: var(--viz-ink-soft);
  font-style: italic;
}

@keyframes flash {
  from {
    opacity: 0.55;
  }
}
</style>
