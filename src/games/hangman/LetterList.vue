<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t } from './text/game.ts'
import { capital, directionOf } from '#machines/core/letters.ts'
import { keyStep, stepSelection, type LetterGrid } from './letterGrid.ts'

const { alphabet, tried, selected } = defineProps<LetterGrid & { language?: string }>()
const emit = defineEmits<{ select: [letter: string]; guess: [] }>()

const list = useTemplateRef('list')
const direction = computed(() => directionOf(alphabet[0] ?? ''))

/** The style sheet decides how many letters fit in a row. */
const countColumns = (): number =>
  list.value ? getComputedStyle(list.value).gridTemplateColumns.split(' ').length : 1

function onKey(event: KeyboardEvent): void {
  const step = keyStep(event.key, countColumns(), direction.value)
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
    :dir="direction"
    tabindex="0"
    :aria-activedescendant="selected && `letter-${selected}`"
    :style="{ '--most-columns': Math.max(9, Math.ceil(alphabet.length / 4)) }"
    @keydown="onKey"
  >
    <template v-for="letter in alphabet" :key="letter">
      <i v-if="tried.includes(letter)" aria-hidden="true" />
      <div
        v-else
        :id="`letter-${letter}`"
        role="option"
        :lang="language"
        :aria-selected="letter === selected"
        data-repeats
        @click="letter === selected ? emit('guess') : emit('select', letter)"
      >
        {{ capital(letter, language) }}
      </div>
    </template>
  </div>
</template>

<style scoped>
.letters {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(44px, 99% / var(--most-columns)), 1fr));
  grid-auto-rows: clamp(44px, min(11cqh, 12.5cqw), 4.4rem);
  padding: 1.2cqmin;
  overflow: auto;
  border-radius: 3.5cqmin;
  background: var(--tray);
  font-size: clamp(1.15rem, 5cqmin, 2rem);
  font-weight: 600;

  > i,
  > div {
    display: grid;
    place-items: center;
    /* The gap between two keys is part of them, so that no touch falls between. */
    border: 0.6cqmin solid var(--tray);
    border-radius: 26%;
    background: var(--tray-side);
  }

  > [role='option'] {
    background: var(--tile);
    box-shadow: inset 0 -0.14em var(--tile-side);
    cursor: pointer;

    &:hover {
      background: var(--tile-lit);
    }

    &[aria-selected='true'] {
      color: #2c2350;
      background: var(--gold);
      box-shadow: inset 0 -0.14em var(--gold-side);
      outline: 2px solid transparent;
    }
  }
}
</style>
