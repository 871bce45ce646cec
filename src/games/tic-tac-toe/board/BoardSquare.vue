<script setup lang="ts">
import { computed } from 'vue'
import { markName, placeName } from '../text/describe/game.ts'
import { t } from '../text/table.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'
import MarkShape from '#ui/MarkShape.vue'
import { hasStones } from './geometry.ts'
import type { Decoration, SquareNote } from './position.ts'

// A square is a component of its own so that a move renders only the square that it changes.
const props = defineProps<
  Partial<Decoration> & {
    layout: Layout
    square: number
    mark: Mark | undefined
    /** Counted from 0 along the line that ended the game, and -1 for a square that is not in it. */
    placeInLine: number
    note: SquareNote | undefined
    isTabStop: boolean
  }
>()
defineEmits<{ play: []; focus: [] }>()

const inLine = computed(() => props.placeInLine >= 0)
const ghostMark = computed(() => props.ghost ?? props.note?.ghost)
const label = computed(() =>
  [
    placeName(props.layout, props.square),
    props.mark ? markName(props.mark, props.layout.id) : t('square.empty'),
    inLine.value && t('square.inLine'),
    props.words,
    props.note?.title,
    props.note?.reason,
  ]
    .filter(Boolean)
    .join(', '),
)
</script>

<template>
  <div role="gridcell">
    <button
      class="tile"
      :class="[mark, look, ghostMark && `ghost-${ghostMark}`, { inLine, 'shows-turn': !hasStones(layout) }]"
      :style="inLine ? { '--place': placeInLine } : undefined"
      :data-square="layout.names[square]"
      :data-mark="mark ?? ''"
      :data-repeats="isAimed || undefined"
      :aria-label="label"
      :tabindex="isTabStop ? 0 : -1"
      @focus="$emit('focus')"
      @click="$emit('play')"
    >
      <!-- A stone is drawn by the style sheet alone. -->
      <template v-if="!hasStones(layout)">
        <MarkShape v-if="mark" :mark drawn />
        <MarkShape v-else-if="ghostMark" class="ghost" :mark="ghostMark" />
      </template>
      <span v-if="note && !mark" class="note">{{ note.title }}</span>
    </button>
  </div>
</template>
