<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { capital } from '#machines/hangman/rules/puzzle.ts'

const { alphabet, tried, selected } = defineProps<{
  alphabet: string[]
  tried: readonly string[]
  selected?: string
}>()
const emit = defineEmits<{ select: [letter: string]; guess: [] }>()

const list = useTemplateRef('list')
const columns = computed(() => Math.max(9, Math.ceil(alphabet.length / 4)))

/** Steps through the grid, past the gaps that tried letters leave. */
function onKey(event: KeyboardEvent): void {
  const step = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns.value,
    ArrowDown: columns.value,
    Home: -Infinity,
    End: Infinity,
  }[event.key]
  if (event.key === 'Enter' || event.key === ' ') emit('guess')
  else if (step) {
    const to = selected === undefined ? 0 : alphabet.indexOf(selected) + step
    const left = alphabet.filter((letter) => !tried.includes(letter))
    const next =
      step > 0
        ? (left.find((letter) => alphabet.indexOf(letter) >= to) ?? left.at(-1))
        : (left.findLast((letter) => alphabet.indexOf(letter) <= to) ?? left[0])
    if (next) emit('select', next)
  } else return
  event.preventDefault()
}

defineExpose({ focus: (): void => list.value?.focus() })
</script>

<template>
  <div
    ref="list"
    class="letters"
    role="listbox"
    aria-label="Letters"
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

<style>
@layer game {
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

    > * {
      display: grid;
      place-items: center;
      border-radius: 22%;
      background: var(--tray-side);
    }

    [role='option'] {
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
}
</style>
