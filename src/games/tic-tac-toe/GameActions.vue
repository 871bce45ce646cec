<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t as common } from '#locales/common.ts'
import { t } from '#locales/tic-tac-toe.ts'
import AppIcon from '#ui/AppIcon.vue'
import { BULB, LENS, REDO, UNDO } from '#ui/icons.ts'
import { useSeat, useTicTacToe } from './useTicTacToe.ts'

const { snapshot, send } = useTicTacToe()
const { hasFailed, retry } = useSeat()

const ICONS = { UNDO, REDO, HINT: BULB, REVIEW: LENS }
const isOver = computed(() => snapshot.value.hasTag('over'))
const tools = computed(() => ['UNDO', 'REDO', isOver.value ? 'REVIEW' : 'HINT'] as const)

const playAgain = useTemplateRef('playAgain')
defineExpose({ focus: () => playAgain.value?.focus() })
</script>

<template>
  <!-- Undo and Redo never move, so that one click too many cannot land on a button that clears the board. -->
  <div class="actions">
    <button
      v-for="type in tools"
      :key="type"
      class="button tool"
      :aria-label="t(`action.${type}`)"
      :title="t(`action.${type}`)"
      :aria-disabled="!snapshot.can({ type })"
      @click="send({ type })"
    >
      <AppIcon :path="ICONS[type]" /><span>{{ t(`action.${type}`) }}</span>
    </button>
    <template v-if="isOver">
      <button
        ref="playAgain"
        class="button primary"
        aria-describedby="status"
        @click="send({ type: 'NEW_GAME' })"
      >
        {{ common('playAgain') }}
      </button>
      <button class="button" @click="send({ type: 'END_PLAY' })">{{ common('endPlay') }}</button>
    </template>
    <button v-else-if="hasFailed" class="button primary" @click="retry">{{ common('tryAgain') }}</button>
  </div>
</template>
