<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t as quick } from '#locales/quick.ts'
import { t } from './text/game.ts'
import { findPace, PACES } from '#machines/whack-a-mole/rules/moles.ts'
import { inputValue } from '#ui/input.ts'
import { useWhackAMole } from './useWhackAMole.ts'

const { snapshot, send } = useWhackAMole()
const difficulty = computed(() => snapshot.value.context.difficulty)
const pace = computed(() => t(`pace.${findPace(difficulty.value).id}`))

const startButton = useTemplateRef('startButton')
onMounted(() => startButton.value?.focus())
</script>

<template>
  <div class="row">
    <label class="field">
      <span>{{ t('difficulty.caption', { pace }) }}</span>
      <input
        type="range"
        :aria-label="t('difficulty.label')"
        min="1"
        :max="PACES.length"
        :value="difficulty"
        :aria-valuetext="pace"
        :disabled="!snapshot.can({ type: 'SET_DIFFICULTY', difficulty })"
        @input="send({ type: 'SET_DIFFICULTY', difficulty: Number(inputValue($event)) })"
      />
    </label>
    <button
      ref="startButton"
      class="button primary"
      :aria-disabled="!snapshot.can({ type: 'START' })"
      @click="send({ type: 'START' })"
    >
      {{ quick('start') }}
    </button>
  </div>
</template>

<style scoped>
.field {
  gap: 0;
}

input {
  height: var(--control);
  accent-color: var(--accent);
  cursor: pointer;
}
</style>
