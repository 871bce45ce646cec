<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t as common } from '#locales/common.ts'
import { t } from '../text/daily.ts'
import type { DailyEvent } from '#machines/tic-tac-toe/daily/setup.ts'
import AppIcon from '#ui/AppIcon.vue'
import { AGAIN, BULB, CALENDAR, UNDO } from '#ui/icons.ts'
import { SHARE } from '../friend/icons.ts'
import { useDaily } from './useDaily.ts'

interface Action {
  label: string
  icon?: string
  event: DailyEvent
  isPrimary?: boolean
}

const { snapshot, send, day, today } = useDaily()

/** The one thing to do next. It keeps one button, and so the focus, as it changes. */
const next = computed((): Action => {
  const can = (type: 'BACK' | 'TRY_AGAIN' | 'SHARE'): boolean => snapshot.value.can({ type })
  if (can('BACK')) return { label: t('action.back'), icon: UNDO, event: { type: 'BACK' } }
  if (can('TRY_AGAIN'))
    return { label: common('tryAgain'), icon: AGAIN, event: { type: 'TRY_AGAIN' }, isPrimary: true }
  if (can('SHARE'))
    return { label: t('action.share'), icon: SHARE, event: { type: 'SHARE' }, isPrimary: true }
  return { label: t('action.hint'), icon: BULB, event: { type: 'HINT' } }
})

const actions = computed((): Action[] => [
  next.value,
  { label: t('action.calendar'), icon: CALENDAR, event: { type: 'SHOW_CALENDAR' } },
  ...(day.value === today.value
    ? []
    : [{ label: t('action.today'), event: { type: 'CHOOSE_DAY', day: today.value } as const }]),
])

const row = useTemplateRef('row')
defineExpose({ focus: () => row.value?.querySelector('button')?.focus() })
</script>

<template>
  <div ref="row" class="row" :class="{ crowded: actions.length > 2 }">
    <button
      v-for="({ label, icon, event, isPrimary }, place) in actions"
      :key="place"
      class="button"
      :class="{ primary: isPrimary }"
      :aria-disabled="!snapshot.can(event)"
      @click="send(event)"
    >
      <AppIcon v-if="icon" :path="icon" />{{ label }}
    </button>
  </div>
</template>

<style scoped>
.row {
  display: flex;
  gap: 0.5rem;
  padding-block-end: 0.2rem;
}

.button {
  flex: 1;
  height: clamp(var(--control), 6.4cqh, 3.4rem);
  padding: 0 0.5em;
}

@container stage (width < 25rem) or (height < 34rem) {
  .crowded {
    font-size: 0.9rem;

    .icon {
      display: none;
    }
  }
}
</style>
