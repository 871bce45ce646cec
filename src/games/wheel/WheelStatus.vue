<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney } from '#locales/describe/quick.ts'
import { t } from './text/game.ts'
import { STARTING_BALANCE } from '#machines/wheel/rules/wheel.ts'
import { prizeAt, restingAngle, type Run } from '#machines/wheel/run.ts'
import type { Placard } from '#ui/quick/placard.ts'
import StatusPlacard from '#ui/quick/StatusPlacard.vue'
import { useWheel } from './useWheel.ts'

const { snapshot } = useWheel()

function describeLastSpin(run: Run): Placard {
  const prize = prizeAt(restingAngle(run))
  const outcome = prize > 0 ? 'win' : 'lose'
  const amount = formatMoney(Math.abs(prize))
  const spoken = t(`${outcome}.spoken`, { amount, balance: formatMoney(run.balance) })
  return { caption: t(`${outcome}.caption`), headline: amount, spoken }
}

const describeGameOver = (spins: number): Placard => ({
  headline: t('gameOver.title'),
  lines: [t('gameOver.text', { spins, balance: formatMoney(STARTING_BALANCE) })],
})

const placard = computed((): Placard | undefined => {
  const run = snapshot.value.context
  if (snapshot.value.matches('gameOver')) return describeGameOver(run.previousRun?.spins ?? 0)
  return snapshot.value.matches('idle') && run.spins > 0 ? describeLastSpin(run) : undefined
})
</script>

<template>
  <StatusPlacard :placard />
</template>
