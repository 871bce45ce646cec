<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/friend.ts'
import TurnStatus from '../TurnStatus.vue'
import RefusalAlert from './RefusalAlert.vue'
import { useLiveMatch } from './useLiveMatch.ts'

defineOptions({ inheritAttrs: false })
defineProps<{ isCelebrating: boolean }>()

const { connection, status, ownMark, request } = useLiveMatch()

/** The state of the line comes before a request, which cannot be answered without it. */
const note = computed(() => {
  if (!status.value) return undefined
  if (status.value !== 'present') return t(`note.${status.value}`)
  return request.value && t(`note.${request.value}`)
})

const aside = computed(() => {
  const count = connection.value?.matches({ online: 'connected' }) && connection.value.context.watchers
  return ownMark.value && count ? t('note.watchers', { count }) : undefined
})
</script>

<template>
  <TurnStatus :is-celebrating :note :aside :class="{ asking: request?.endsWith('Asked') }" />
  <RefusalAlert v-if="connection?.context.refusal" :code="connection.context.refusal" />
</template>

<style>
@layer game {
  .match .status.asking p {
    color: var(--ink);
    font-weight: 600;
  }

  /* The count of watchers goes to the next line whole. */
  .match .status p > span {
    display: inline-block;
    color: var(--ink-soft);
    font-weight: 450;
  }
}
</style>
