<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { formatCountdown, formatPoints } from '#locales/describe/quick.ts'
import { t as quick } from '#locales/quick.ts'
import { t } from './text/game.ts'
import { scoreLevel } from '#machines/core/words.ts'
import { awaitsConfirming, tallyTyping } from '#machines/typing/rules/round.ts'
import { findWhole, LIVES, livesLeft, ROUND_MS } from '#machines/typing/rules/sky.ts'
import QuickGame, { type Stat } from '#ui/quick/QuickGame.vue'
import TypingBox from './TypingBox.vue'
import TypingControls from './TypingControls.vue'
import TypingSky from './TypingSky.vue'
import TypingStatus from './TypingStatus.vue'
import { useRoomAboveKeyboard } from './useRoomAboveKeyboard.ts'
import { useTyping } from './useTyping.ts'
import { t as card } from './text/card.ts'

const { snapshot, send, summary } = useTyping()
const round = computed(() => snapshot.value.context)
const isUnderWay = computed(() => snapshot.value.hasTag('unsaved'))
const level = computed(() => (isUnderWay.value ? round.value.scoredAs : scoreLevel(round.value.settings)))
const best = computed(() => (summary.value ? formatPoints(summary.value.get(level.value)?.best ?? 0) : '–'))

const stats = computed((): Stat[] => [
  { label: quick('time'), value: formatCountdown(ROUND_MS - round.value.elapsed), role: 'timer' },
  { label: t('health.label'), value: t('health.value', { lives: livesLeft(round.value), total: LIVES }) },
  { label: quick('score'), value: formatPoints(tallyTyping(round.value).score) },
  { label: quick('best'), value: best.value },
])

const instructions = computed(() => {
  if (!findWhole(round.value, round.value.typed)) return t('instructions')
  return t(awaitsConfirming(round.value) ? 'confirm' : 'takeOrGoOn')
})

const box = useTemplateRef('box')
useRoomAboveKeyboard()
</script>

<template>
  <QuickGame
    :title="card('title')"
    :instructions
    :stats
    :farewell="snapshot.matches('goodbye') ? t('farewell', { best }) : undefined"
    @again="send({ type: 'NEW_GAME' })"
  >
    <div class="sky-and-box">
      <div class="field-of-play">
        <TypingSky @press="box?.focusBox()" />
        <TypingStatus />
      </div>
      <TypingBox ref="box" />
    </div>
    <template #controls><TypingControls @start="box?.start()" /></template>
  </QuickGame>
</template>

<style scoped>
.sky-and-box {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.3rem;
  width: 100%;
  height: 100%;
}
</style>
