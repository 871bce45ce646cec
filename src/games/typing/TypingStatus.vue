<script setup lang="ts">
import { computed } from 'vue'
import { formatPercent, formatPoints } from '#locales/describe/quick.ts'
import { t as quick } from '#locales/quick.ts'
import { t } from './text/game.ts'
import { tallyTyping, type Round } from '#machines/typing/rules/round.ts'
import { LIVES, livesLeft } from '#machines/typing/rules/sky.ts'
import type { Placard } from '#ui/quick/placard.ts'
import StatusPlacard from '#ui/quick/StatusPlacard.vue'
import { useTyping } from './useTyping.ts'

const { snapshot } = useTyping()

function describeResult(round: Round): Placard {
  const lives = livesLeft(round)
  const { score, wordsPerMinute, accuracy } = tallyTyping(round)
  return {
    caption: lives > 0 ? quick('timeUp') : t('over.noLives'),
    headline: t('over.score', { score: formatPoints(score) }),
    lines: [
      t('over.health', { lives, total: LIVES }),
      t('over.speed', { count: wordsPerMinute }),
      t('over.accuracy', { percent: formatPercent(accuracy) }),
    ],
  }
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
