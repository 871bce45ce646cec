<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/daily.ts'
import { describeDay, formatDay } from '../text/describe/daily.ts'
import { listWeek } from '#machines/tic-tac-toe/daily/days.ts'
import { listProgress } from '#machines/tic-tac-toe/daily/progress.ts'
import AppIcon from '#ui/AppIcon.vue'
import { TICK } from '../friend/icons.ts'
import { useDaily } from './useDaily.ts'

const { snapshot, day, streak } = useDaily()
const week = computed(() =>
  listProgress(listWeek(day.value), snapshot.value.context.records, snapshot.value.context.now),
)
</script>

<template>
  <div class="streak card">
    <svg
      :key="streak.current"
      class="flame"
      :class="{ lit: streak.current > 0 }"
      viewBox="0 0 24 28"
      aria-hidden="true"
    >
      <path d="M11 1q1 5 6 9 5 4 5 8a10 9 0 0 1-20 0q0-4 3-8 1 3 3 3-1-7 3-12" />
      <path d="M12 14q5 5 5 8a5 4.5 0 0 1-10 0q0-3 5-8" />
    </svg>
    <p>
      <strong>{{
        streak.current > 0 ? t('streak.days', { count: streak.current }) : t('streak.none')
      }}</strong>
      <span v-if="streak.best > streak.current">{{ t('streak.best', { count: streak.best }) }}</span>
    </p>
    <ol :aria-label="t('streak.week')">
      <li v-for="each in week" :key="each.day" :class="[each.state, { shown: each.day === day }]">
        <AppIcon v-if="each.stars > 0" :path="TICK" />
        <span v-else aria-hidden="true">{{ formatDay(each.day, { weekday: 'narrow' }) }}</span>
        <span class="unseen">{{ describeDay(each) }}</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.streak {
  display: grid;
  grid-template-columns: 2.5em minmax(0, 1fr);
  align-items: center;
  gap: 0.25em 0.7em;
  padding: 0.45em 0.8em 0.55em;
  font-size: clamp(var(--small-text), 3.6cqmin, 1.05rem);
}

.flame {
  grid-row: 1 / 3;
  width: 2.5em;
  height: 2.9em;
  fill: var(--ink-soft);
  opacity: 0.3;
  transform-origin: bottom;

  path + path {
    fill: var(--surface);
  }

  &.lit {
    fill: var(--warm);
    opacity: 1;
    animation: flare 0.7s ease-out;

    path + path {
      fill: var(--gold);
    }
  }
}

p,
ol {
  display: flex;
  justify-content: space-between;
  gap: 0.3em;
  padding: 0;
}

p span {
  color: var(--ink-soft);
  white-space: nowrap;
}

li {
  position: relative;
  display: grid;
  place-items: center;
  width: 1.9em;
  height: 1.9em;
  border-radius: 50%;
  background: var(--sunken);
  font-weight: 500;

  &.unpublished {
    color: var(--ink-soft);
    background: none;
  }

  &.solved {
    color: #4a3000;
    background: var(--gold);
    box-shadow: 0 0.12em var(--gold-side);
    animation: flare 0.5s ease-out;
  }

  &.shown {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
}

/* In a short, upright window it is all one row. */
@container stage (aspect-ratio < 5 / 4) and (height < 34rem) {
  .streak {
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.3em;
    padding: 0.2em 0.5em;
    font-size: var(--small-text);
    line-height: 1.1;
  }

  .flame {
    grid-row: auto;
    width: 1.5em;
    height: 1.75em;
  }

  p {
    flex-wrap: wrap;
    row-gap: 0;
  }

  ol {
    gap: 0.1em;
  }

  li {
    width: 1.45em;
    height: 1.45em;

    &.shown {
      outline-offset: -1px;
    }
  }
}

@keyframes flare {
  40% {
    scale: 1.3;
  }
}
</style>
