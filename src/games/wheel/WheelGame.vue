<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { formatMoney } from '#locales/describe/quick.ts'
import { formatNumber } from '#locales/i18n.ts'
import { t as quick } from '#locales/quick.ts'
import { t } from './text/game.ts'
import { currentAngle } from '#machines/wheel/machine.ts'
import { STARTING_BALANCE } from '#machines/wheel/rules/wheel.ts'
import { WHEEL_LEVEL } from '#machines/wheel/run.ts'
import QuickGame, { type Stat } from '#ui/quick/QuickGame.vue'
import OddsList from './OddsList.vue'
import { useWheel } from './useWheel.ts'
import WheelButtons from './WheelButtons.vue'
import WheelCanvas from './WheelCanvas.vue'
import WheelStatus from './WheelStatus.vue'
import { t as card } from './text/card.ts'

const { snapshot, send, summary } = useWheel()
const run = computed(() => snapshot.value.context)
const best = computed(() => Math.max(STARTING_BALANCE, summary.value?.get(WHEEL_LEVEL)?.best ?? 0))

const stats = computed((): Stat[] => [
  { label: t('balance'), value: formatMoney(run.value.balance) },
  { label: quick('best'), value: summary.value ? formatMoney(best.value) : '–' },
  { label: t('spins'), value: formatNumber(run.value.spins) },
])

const farewell = computed(() => t('farewell', { balance: formatMoney(run.value.previousRun?.balance ?? 0) }))

const buttons = useTemplateRef('buttons')
</script>

<template>
  <QuickGame
    :title="card('title')"
    :instructions="t(run.attempt.eligible ? 'instructions' : 'practice')"
    :stats
    :farewell="snapshot.matches('goodbye') ? farewell : undefined"
    @again="send({ type: 'NEW_GAME' })"
  >
    <WheelCanvas
      :angle="currentAngle(snapshot)"
      :turning="snapshot.matches('turning')"
      @click="buttons?.spinOrStop()"
    />
    <WheelStatus />
    <template #controls>
      <WheelButtons ref="buttons" />
      <OddsList />
    </template>
  </QuickGame>
</template>
