<script setup lang="ts">
import { computed } from 'vue'
import { formatPercent } from '#locales/describe/quick.ts'
import { t as quick } from '#locales/quick.ts'
import { t } from './text/game.ts'
import { tallyHits, type Field } from '#machines/whack-a-mole/rules/moles.ts'
import type { Placard } from '#ui/quick/placard.ts'
import StatusPlacard from '#ui/quick/StatusPlacard.vue'
import { useWhackAMole } from './useWhackAMole.ts'

const { topScore } = defineProps<{ topScore: number | undefined }>()

const { snapshot } = useWhackAMole()

function describeResult(field: Field): Placard {
  const { hit, seen, percent } = tallyHits(field)
  const sentences = [t('over.hits', { hit, seen })]
  if (hit > 0 && percent === topScore) sentences.push(t('over.topScore'))
  return { caption: quick('timeUp'), headline: formatPercent(percent), lines: [sentences.join(' ')] }
}

const placard = computed((): Placard | undefined => {
  if (snapshot.value.matches('idle')) return { headline: t('idle.title'), lines: [t('idle.text')] }
  if (snapshot.value.matches('paused')) return { headline: quick('paused') }
  return snapshot.value.matches('over') ? describeResult(snapshot.value.context) : undefined
})
</script>

<template>
  <StatusPlacard :placard />
</template>
