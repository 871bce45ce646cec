<script setup lang="ts">
import { computed } from 'vue'
import DrawnButton from './DrawnButton.vue'
import { useMarks } from './marks.ts'
import { rectangle, type SceneWord } from './scene.ts'
import { useWord } from './useWord.ts'

const { word } = defineProps<{ word: SceneWord }>()
const { marks } = useMarks()
const { label, classes, isBlocked, isChosen, choose } = useWord(computed(() => word))
</script>

<template>
  <DrawnButton
    class="word"
    :class="classes"
    :data-part="word.part.kind"
    :label
    :aria-pressed="isChosen"
    @press="choose"
  >
    <title>{{ label }}</title>
    <rect :key="isBlocked ? marks.pulse : 'still'" v-bind="rectangle(word.box, -1.5)" rx="5" />
    <text lang="en" v-bind="word.place">{{ word.text }}</text>
  </DrawnButton>
</template>

<style scoped>
rect {
  fill: transparent;
}

text {
  fill: var(--word-ink, var(--viz-ink-soft));
}

.transition text {
  fill: var(--word-ink, var(--viz-ink));
}

.guard text {
  fill: var(--word-ink, var(--viz-accent));
}

.taken text {
  fill: var(--word-ink, var(--viz-taken));
}

.word:hover rect {
  fill: var(--viz-accent-wash);
}

.word.selected {
  rect {
    fill: var(--viz-accent);
  }

  text {
    fill: var(--viz-on-accent);
  }
}

.word.blocked {
  rect {
    fill: var(--viz-no);
    stroke: var(--viz-no);
    stroke-width: 0;

    @media (prefers-reduced-motion: no-preference) {
      animation: refuse 0.7s ease-out;
    }
  }

  text {
    fill: var(--viz-surface);
    text-decoration: line-through;
  }
}

@keyframes refuse {
  from {
    stroke-width: 12;
    stroke-opacity: 0.2;
  }
}
</style>
