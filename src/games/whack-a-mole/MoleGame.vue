<script setup lang="ts">
import { computed } from 'vue'
import { formatCountdown, formatPercent } from '#locales/describe/quick.ts'
import { t as quick } from '#locales/quick.ts'
import { t } from './text/game.ts'
import { ROUND_MS, tallyHits } from '#machines/whack-a-mole/rules/moles.ts'
import { currentLevel } from '#machines/whack-a-mole/setup.ts'
import QuickGame, { type Stat } from '#ui/quick/QuickGame.vue'
import MoleControls from './MoleControls.vue'
import MoleLawn from './MoleLawn.vue'
import MoleStatus from './MoleStatus.vue'
import { useWhackAMole } from './useWhackAMole.ts'
import { t as card } from './text/card.ts'

const { snapshot, send, summary } = useWhackAMole()
const round = computed(() => snapshot.value.context)
const pace = computed(() => currentLevel(round.value))
const topScore = computed(() => summary.value?.get(pace.value)?.best)

const stats = computed((): Stat[] => [
  { label: quick('time'), value: formatCountdown(ROUND_MS - round.value.elapsed), role: 'timer' },
  { label: quick('score'), value: formatPercent(tallyHits(round.value).percent) },
  { label: t('topScore'), value: topScore.value === undefined ? '–' : formatPercent(topScore.value) },
])

const farewell = computed(() =>
  t('farewell', {
    pace: t(`pace.${pace.value}`),
    percent: summary.value ? formatPercent(topScore.value ?? 0) : '–',
  }),
)
</script>

<template>
  <QuickGame
    :title="card('title')"
    :instructions="t('instructions')"
    :stats
    :farewell="snapshot.matches('goodbye') ? farewell : undefined"
    @again="send({ type: 'NEW_GAME' })"
  >
    <MoleLawn />
    <MoleStatus :top-score />
    <template #controls><MoleControls /></template>
  </QuickGame>
</template>
