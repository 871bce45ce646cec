<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/game.ts'
import { NAME_LENGTH } from '#machines/rulebound/editor.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import { MAX_SIDE } from '#machines/rulebound/rules/things.ts'
import { inputValue } from '#ui/input.ts'
import { useRulebound } from '../useRulebound.ts'

const SIDES = ['width', 'height'] as const

const { snapshot, send } = useRulebound()
const draft = computed(() => snapshot.value.context.editor.draft)
const board = computed(() => getBoard(draft.value))

function resize(side: (typeof SIDES)[number], { target }: Event): void {
  if (!(target instanceof HTMLInputElement) || !target.reportValidity()) return
  const { width, height } = board.value
  send({ type: 'RESIZE', width, height, [side]: target.valueAsNumber })
}
</script>

<template>
  <div class="draft-fields">
    <label class="field name">
      <span>{{ t('editor.name') }}</span>
      <input
        type="text"
        dir="auto"
        :maxlength="NAME_LENGTH"
        :value="draft.name"
        @input="send({ type: 'RENAME', name: inputValue($event) })"
      />
    </label>
    <label v-for="side in SIDES" :key="side" class="field">
      <span>{{ t(`editor.${side}`) }}</span>
      <input
        type="number"
        required
        min="1"
        :max="MAX_SIDE"
        :value="board[side]"
        @change="resize(side, $event)"
      />
    </label>
  </div>
</template>

<style scoped>
.draft-fields {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}

.field {
  flex: 1;
  min-width: 0;
}

.name {
  flex: 2.4;
}

input {
  height: var(--control);
  padding: 0 0.5em;
  border-radius: var(--radius);
  background: var(--sunken);
  box-shadow: inset 0 -0.12rem var(--ink-soft);
}
</style>
