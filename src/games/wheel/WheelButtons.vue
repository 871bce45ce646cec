<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from './text/game.ts'
import { useGameKeys } from '#ui/keys.ts'
import { useWheel } from './useWheel.ts'

const { snapshot, send } = useWheel()
const canSpin = computed(() => snapshot.value.can({ type: 'SPIN' }))
const canStop = computed(() => snapshot.value.can({ type: 'STOP' }))

// Each button hands the focus to the other, so that one key can do both.
const spinButton = useTemplateRef('spinButton')
const stopButton = useTemplateRef('stopButton')
onMounted(() => spinButton.value?.focus())

function spin(): void {
  if (canSpin.value) stopButton.value?.focus()
  send({ type: 'SPIN' })
}

function stop(): void {
  if (canStop.value) spinButton.value?.focus()
  send({ type: 'STOP' })
}

const spinOrStop = (): void => (canStop.value ? stop() : spin())
useGameKeys({ Space: ({ target, repeat }) => target === document.body && !repeat && spinOrStop() })
defineExpose({ spinOrStop })
</script>

<template>
  <div class="row">
    <button ref="spinButton" class="button primary" :aria-disabled="!canSpin" @click="spin">
      {{ t('spin') }}
    </button>
    <button ref="stopButton" class="button primary" :aria-disabled="!canStop" @click="stop">
      {{ t('stop') }}
    </button>
  </div>
</template>
