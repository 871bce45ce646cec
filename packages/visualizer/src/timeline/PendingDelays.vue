<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { NameOf } from '../actors/names.ts'
import { t } from '../text/system.ts'
import type { Delay } from './delays.ts'

const { delays, limit, nameOf } = defineProps<{
  delays: Delay[]
  limit: number
  /** With this, each delay says whose it is. */
  nameOf?: NameOf
}>()

/** The text changes this often. A transition of the same length moves the bar in between. */
const TICK_MS = 250

const now = shallowRef(0)
watch(
  () => delays.some(({ dueAt }) => dueAt !== undefined),
  (isCounting, _, onCleanup) => {
    if (!isCounting) return
    const timer = setInterval(() => (now.value = Date.now()), TICK_MS)
    onCleanup(() => clearInterval(timer))
  },
  { immediate: true },
)
watch(
  () => delays,
  () => (now.value = Date.now()),
  { immediate: true },
)

const seconds = (count: number | string): string => t('delay.seconds', { count })

function describeWait({ ms, dueAt }: Delay): string {
  if (dueAt === undefined) return t('delay.ownClock', { time: seconds(ms / 1000) })
  const left = (dueAt - now.value) / 1000
  return left > 0 ? t('delay.left', { time: seconds(left.toFixed(left < 10 ? 1 : 0)) }) : t('delay.due')
}

const listed = computed(() =>
  delays.slice(0, limit).map((delay) => {
    const { key, source, target, type, ms, dueAt } = delay
    const event = type ?? t('delay.after', { time: seconds(ms / 1000) })
    return {
      key,
      label: `${nameOf ? `${nameOf(source)}: ` : ''}${event}${target ? ` → ${target}` : ''}`,
      wait: describeWait(delay),
      progress: dueAt === undefined ? undefined : Math.min(1, 1 - (dueAt - now.value) / Math.max(ms, 1)),
    }
  }),
)
</script>

<template>
  <ul v-if="delays.length > 0" :aria-label="t('delay.title')">
    <li v-for="{ key, label, wait, progress } in listed" :key>
      <b>{{ label }}</b> · {{ wait }}
      <span
        v-if="progress !== undefined"
        role="progressbar"
        :aria-label="label"
        :aria-valuenow="Math.round(progress * 100)"
        :style="{ scale: `${progress} 1` }"
      />
    </li>
    <li v-if="delays.length > limit">{{ t('delay.more', { count: delays.length - limit }) }}</li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  gap: 4px;
}

li {
  position: relative;
  flex: none;
  padding: 1px 8px 3px;
  overflow: hidden;
  border: 1px solid var(--viz-line);
  border-radius: 5px;
  background: var(--viz-raised);
  font-size: 12px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

b {
  font-weight: 600;
}

span {
  position: absolute;
  inset: auto 0 0;
  border-top: 3px solid var(--viz-taken);
  transform-origin: left;

  @media (prefers-reduced-motion: no-preference) {
    transition: scale 250ms linear;
  }
}
</style>
