<script setup lang="ts">
import { computed } from 'vue'
import { t as friend } from '../text/friend.ts'
import { t } from '../text/table.ts'
import TurnStatus from '../TurnStatus.vue'
import { useLinkMatch } from './useLinkMatch.ts'

defineProps<{ isCelebrating: boolean }>()

const { snapshot } = useLinkMatch()

/** What the match is waiting for, if that is not a move on this device. */
const note = computed(() => {
  if (snapshot.value.hasTag('unsent')) return t('status.sendLink')
  if (snapshot.value.matches({ open: { over: 'challenged' } })) return friend('note.rematchAsked')
  return snapshot.value.matches({ open: 'sent' }) ? t('status.awaitLink') : undefined
})
</script>

<template>
  <TurnStatus :is-celebrating :note />
</template>
