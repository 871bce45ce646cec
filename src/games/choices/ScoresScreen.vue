<script setup lang="ts">
import { computed, onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue'
import type { Refusal } from '#machines/choices/classroom.ts'
import { userOf, type Context } from '#machines/choices/context.ts'
import { toScoreRows, type LocalScores } from '#machines/choices/format.ts'
import type { ChoicesEvent } from '#machines/choices/machine.ts'
import type { ScoreRow } from '#machines/choices/rules/scores.ts'
import { call } from './api.ts'
import ScoresTable from './ScoresTable.vue'

const { context, summary } = defineProps<{ context: Context; summary?: LocalScores }>()
const emit = defineEmits<{ send: [event: ChoicesEvent] }>()

/** Often enough for a table on the classroom's big screen. */
const REFRESH_MS = 5000

const shared = shallowRef<ScoreRow[]>()
const trouble = shallowRef('')
const rows = computed(() => (context.classroom ? shared.value : summary && toScoreRows(summary)))

function refresh(): void {
  if (!context.classroom || document.hidden) return
  call<ScoreRow[]>('GET', 'scores').then(
    (fresh) => ([shared.value, trouble.value] = [fresh, '']),
    ({ status, message }: Refusal) =>
      status === 401 ? emit('send', { type: 'EXPIRED' }) : (trouble.value = message),
  )
}
refresh()
const timer = setInterval(refresh, REFRESH_MS)
onUnmounted(() => clearInterval(timer))

const screen = useTemplateRef('screen')
onMounted(() => screen.value?.focus())
</script>

<template>
  <section ref="screen" class="screen narrow" tabindex="0" aria-label="Scores">
    <h2>Scores</h2>
    <p v-if="trouble" class="bad" role="alert">{{ trouble }}</p>
    <ScoresTable v-if="rows" :rows :own="userOf(context)?.username ?? context.settings.name" />
    <p v-if="rows" class="dim">
      {{ rows.length > 0 ? 'Fewest turns first, then least advice.' : 'Nobody has won yet. Be the first.' }}
    </p>
  </section>
</template>
