<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t } from '#locales/hangman.ts'
import { capital } from '#machines/hangman/rules/puzzle.ts'
import { keyStep, stepSelection, type LetterGrid } from './letterGrid.ts'

const { alphabet, tried, selected } = defineProps<LetterGrid>()
const emit = defineEmits<{ select: [letter: string]; guess: [] }>()

const list = useTemplateRef('list')
const columns = computed(() => Math.max(9, Math.ceil(alphabet.length / 4)))

function onKey(event: KeyboardEvent): void {
  const step = keyStep(event.key, columns.value)
  if (step !== undefined) {
    const next = stepSelection({ alphabet, tried, selected }, step)
    if (next) emit('select', next)
  } else if (event.key === 'Enter' || event.key === ' ') emit('guess')
  else return
  event.preventDefault()
}

defineExpose({ focus: (): void => list.value?.focus() })
</script>

<template>
  <div
    ref="list"
    class="letters"
    role="listbox"
    :aria-label="t('letters')"
    tabindex="0"
    :aria-activedescendant="selected && `letter-${selected}`"
    :style="{ '--columns': columns }"
    @keydown="onKey"
  >
    <template v-for="letter in alphabet" :key="letter">
      <i v-if="tried.includes(letter)" aria-hidden="true" />
      <div
        v-else
        :id="`letter-${letter}`"
        role="option"
        :aria-selected="letter === selected"
        @click="letter === selected ? emit('guess') : emit('select', letter)"
      >
        {{ capital(letter) }}
      </div>
    </template>
  </div>
</template>

<style scoped>
.letters {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  grid-auto-rows: clamp(1.5rem, min(10cqh, 11.5cqw), 4rem);
  gap: 1.3cqmin 0.9cqmin;
  padding: 1.8cqmin 1.6cqmin 2.4cqmin;
  overflow: auto;
  border-radius: 3.5cqmin;
  background: var(--tray);
  font-size: clamp(0.95rem, 5cqmin, 2rem);
  font-weight: 600;

  > i,
  > div {
    display: grid;
    place-items: center;
    border-radius: 22%;
    background: var(--tray-side);
  }

  > [role='option'] {
    background: var(--tile);
    box-shadow: 0 0.12em var(--tile-side);
    cursor: pointer;

    &:hover {
      background: var(--tile-lit);
    }

    &[aria-selected='true'] {
      color: #2c2350;
      background: var(--gold);
      box-shadow: 0 0.12em var(--gold-side);
      outline: 2px solid transparent;
    }
  }
}
</style>
