<script setup lang="ts">
import type { RuleboundEvent, RuleboundSnapshot } from '#machines/rulebound/machine.ts'
import { DRAFT_TEST_ID } from '#machines/rulebound/editor.ts'
import { MOVE_NAMES, MOVES, WAIT } from '#machines/rulebound/rules/things.ts'
import { computed } from 'vue'
import AppIcon from '#ui/AppIcon.vue'
import { AGAIN, BULB, CHEVRON, GRID, PAUSE, PENCIL, PICTURE, PROMPT, REDO, UNDO } from '#ui/icons.ts'

const { snapshot } = defineProps<{ snapshot: RuleboundSnapshot; suggested?: string }>()
defineEmits<{ send: [event: RuleboundEvent] }>()

const PAD_KEYS = ['D', 'S', 'A', 'W', 'Space']

const tools = computed((): [label: string, icon: string, key: string, event: RuleboundEvent][] => [
  ['Undo', UNDO, 'Z', { type: 'UNDO' }],
  ['Redo', REDO, 'Y', { type: 'REDO' }],
  ['Restart', AGAIN, 'R', { type: 'RESTART' }],
  ['Hint', BULB, 'H', { type: 'HINT' }],
  snapshot.matches({ view: 'text' })
    ? ['Picture', PICTURE, 'T', { type: 'SWITCH_VIEW' }]
    : ['Text', PROMPT, 'T', { type: 'SWITCH_VIEW' }],
  snapshot.context.level.id === DRAFT_TEST_ID
    ? ['Editor', PENCIL, '', { type: 'EDIT' }]
    : ['Levels', GRID, 'M', { type: 'MAP' }],
])
</script>

<template>
  <!-- A click leaves the focus on the board, so that Space still waits. -->
  <div class="puzzle-controls" @mousedown.prevent>
    <div class="puzzle-tools">
      <button
        v-for="([label, icon, key, event], index) in tools"
        :key="index"
        class="button"
        :aria-disabled="!snapshot.can(event)"
        :aria-keyshortcuts="key || undefined"
        @click="$emit('send', event)"
      >
        <AppIcon :path="icon" />{{ label }}<kbd aria-hidden="true">{{ key }}</kbd>
      </button>
    </div>
    <div class="pad" role="group" aria-label="Move">
      <button
        v-for="(name, move) in MOVE_NAMES"
        :key="name"
        class="button"
        :class="{ suggested: suggested === MOVES[move] }"
        :style="{ gridArea: name }"
        :aria-label="name.charAt(0).toUpperCase() + name.slice(1)"
        @click="$emit('send', { type: 'MOVE', move: MOVES.charAt(move) })"
      >
        <AppIcon :path="move === WAIT ? PAUSE : CHEVRON" :style="{ rotate: `${move * 90}deg` }" />
        <kbd aria-hidden="true" :data-key="PAD_KEYS[move]" />
      </button>
    </div>
  </div>
</template>

<style>
@layer game {
  .puzzle-controls {
    --key: clamp(2.1rem, 6.2cqh, 3.4rem);
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: clamp(0.5rem, 2.4cqh, 1.4rem);

    > div {
      display: grid;
      grid-auto-rows: var(--key);
      gap: 0.4rem 0.3rem;
    }

    .button {
      position: relative;
      flex-direction: column;
      gap: 0;
      min-width: 0;
      height: auto;
      padding: 0;
      font-size: clamp(0.72rem, 1.7cqh, 0.9rem);
      line-height: 1.1;
    }

    kbd {
      position: absolute;
      top: 0.15rem;
      right: 0.35rem;
      color: var(--ink-soft);
      font: inherit;
      font-size: 0.85em;

      @media (hover: none) {
        display: none;
      }
    }

    .puzzle-tools {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .pad {
      grid-template-areas: '. up .' 'left wait right' '. down .';
      grid-template-columns: repeat(3, minmax(0, 1fr));

      .icon {
        font-size: 1.3em;
      }

      kbd {
        position: static;

        &::after {
          content: attr(data-key);
        }
      }
    }

    .suggested {
      --face: var(--gold);
      --side: var(--gold-side);
      --ink-soft: #2c2350;
      color: #2c2350;
    }

    @container stage (aspect-ratio >= 5 / 4) {
      grid-template-columns: 1fr;
    }
  }
}
</style>
