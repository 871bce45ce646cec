<script setup lang="ts">
import { nextTick, useId, useTemplateRef } from 'vue'
import { t } from '../text/simulator.ts'
import type { MoveButton } from './situation.ts'

defineProps<{ buttons: MoveButton[]; ending?: string }>()
const emit = defineEmits<{ send: [type: string] }>()

const id = useId()
const heading = useTemplateRef('heading')

/** If the button goes away with its state, the focus moves to just before those that replace it. */
async function press({ type, effect }: MoveButton, { currentTarget }: Event): Promise<void> {
  if (effect === 'loops') return
  emit('send', type)
  await nextTick()
  if (!(currentTarget as Element).isConnected) heading.value?.focus()
}
</script>

<template>
  <h4 ref="heading" tabindex="-1">{{ ending ?? t('next') }}</h4>
  <ul>
    <li v-for="(button, index) in buttons" :key="button.type" :class="button.effect" data-part="event">
      <button
        type="button"
        :aria-describedby="`${id}-${index}`"
        :aria-disabled="button.effect === 'loops' || undefined"
        @click="press(button, $event)"
      >
        {{ button.label }}
      </button>
      <span :id="`${id}-${index}`">{{ button.outcome }}</span>
    </li>
  </ul>
</template>

<style scoped>
/* The buttons for stepping stay above the list as it scrolls. */
h4,
button {
  scroll-margin-top: calc(var(--viz-control) + 10px);
}

h4 {
  margin-bottom: 4px;
  color: var(--viz-ink-soft);
}

ul {
  display: grid;
  gap: 3px;
}

li {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 10px;
  min-height: var(--viz-control);
  padding: 2px 10px;
  border: 1px solid var(--viz-line);
  border-radius: var(--viz-radius);
  background: var(--viz-raised);
  overflow-wrap: anywhere;

  &:hover {
    border-color: var(--viz-accent);
    background: var(--viz-accent-wash);
  }
}

button {
  min-height: 24px;
  font-weight: 600;

  /* The whole row can be pressed. */
  &::after {
    content: '';
    position: absolute;
    inset: -1px;
  }
}

span {
  color: var(--viz-ink-soft);
  font-size: 12px;
}

.moves {
  border-color: var(--viz-line-strong);
  color: var(--viz-accent);
}

.nothing,
.loops {
  border-style: dashed;
  background: none;
  color: var(--viz-ink-soft);
}

:is(.crashes, .loops) span {
  color: var(--viz-no);
}
</style>
