<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/learn.ts'
import { t as lessons } from '../text/lessons.ts'
import { LESSONS, STEPS } from '#machines/tic-tac-toe/learn/lessons.ts'
import { countPassed, isLearnt } from '#machines/tic-tac-toe/learn/progress.ts'
import AppIcon from '#ui/AppIcon.vue'
import { TICK } from '../friend/icons.ts'
import LessonPicture from './LessonPicture.vue'
import { useLearn } from './useLearn.ts'

const { snapshot, send } = useLearn()

const stops = computed(() => {
  const { progress } = snapshot.value.context
  return LESSONS.map((lesson) => {
    const [count, total] = [countPassed(progress, lesson), STEPS[lesson]]
    const label = t('stop', { lesson: lessons(`name.${lesson}`), stars: t('stars', { count, total }) })
    return { lesson, count, total, label, isLearnt: isLearnt(progress, lesson) }
  })
})
</script>

<template>
  <ol class="path" :aria-label="t('path')">
    <li v-for="stop in stops" :key="stop.lesson" :class="{ learnt: stop.isLearnt }">
      <button
        class="button"
        :aria-label="stop.label"
        :title="lessons(`name.${stop.lesson}`)"
        :aria-current="stop.lesson === snapshot.context.lesson ? 'step' : undefined"
        @click="send({ type: 'CHOOSE_LESSON', lesson: stop.lesson })"
      >
        <LessonPicture :lesson="stop.lesson" />
        <AppIcon v-if="stop.isLearnt" class="tick" :path="TICK" />
      </button>
      <span class="steps">
        <i v-for="step in stop.total" :key="step" :class="{ passed: step <= stop.count }" />
      </span>
    </li>
  </ol>
</template>

<style scoped>
/* Each stop is an em wide. Where there is height to spare, the path winds up and down. */
.path {
  --wind: 0em;
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  padding: calc(var(--wind) + 0.1em) 0 0.08em;
  font-size: clamp(44px, 12cqw, 3.4rem);
  list-style: none;

  @container stage (aspect-ratio >= 5 / 4) {
    font-size: max(44px, var(--panel) / 7.8);
  }

  @container stage (height >= 40rem) {
    --wind: 0.45em;
  }
}

li {
  --rise: var(--wind);
  position: relative;
  display: grid;
  justify-items: center;
  gap: 0.16em;

  &:nth-child(even) {
    --rise: calc(-1 * var(--wind));
    translate: 0 var(--rise);
  }

  /* The road to the next stop is a thick line between two centres, cut from the box that they span. */
  &:not(:last-child)::before {
    --from: calc(var(--wind) / 2 + var(--rise) / 2);
    --to: calc(var(--wind) - var(--from));
    --road: 0.2em;
    content: '';
    position: absolute;
    z-index: -1;
    inset-block-start: calc(0.4em - var(--from));
    inset-inline-start: 50%;
    width: 100%;
    height: calc(var(--wind) + var(--road));
    background: light-dark(#d6bb96, #4a428a);
    clip-path: polygon(
      0 var(--from),
      100% var(--to),
      100% calc(var(--to) + var(--road)),
      0 calc(var(--from) + var(--road))
    );
  }

  &:dir(rtl)::before {
    scale: -1 1;
  }

  &.learnt:not(:last-child)::before {
    background: var(--gold);
  }
}

.button {
  position: relative;
  width: 1em;
  height: 1em;
  padding: 0;
  border-radius: 24%;

  .learnt & {
    --side: var(--gold-side);
  }

  &[aria-current]::after {
    content: '';
    position: absolute;
    inset: -1px;
    border: 3px solid var(--accent);
    border-radius: inherit;
  }

  .picture {
    font-size: 0.76em;
  }
}

.tick {
  position: absolute;
  z-index: 1;
  inset-block-start: -0.3em;
  inset-inline-end: -0.2em;
  padding: 0.18em;
  border-radius: 50%;
  color: #4a3000;
  background: var(--gold);
  font-size: 0.3em;
  stroke-width: 4;
}

.steps {
  display: flex;
  gap: 0.05em;
}

i {
  width: 0.15em;
  height: 0.15em;
  border: 1px solid color-mix(in srgb, var(--ink-soft) 60%, transparent);
  border-radius: 50%;
  forced-color-adjust: none;

  &.passed {
    border-color: var(--gold-side);
    background: var(--gold);
  }
}
</style>
