<script setup lang="ts">
import { computed, onMounted, onUnmounted, shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import type { Position } from '#machines/rulebound/engine/position.ts'
import { isWord, thingKind, kindName, type Board } from '#machines/rulebound/rules/things.ts'
import { columnsFor, flow, positionText } from '#machines/rulebound/text.ts'
import { KEYS } from './keys.ts'
import type { Message } from './message.ts'

const { board, position, title, note, message } = defineProps<{
  board: Board
  position: Position
  title: string
  note: string
  message: Message
}>()

/** A character's width and a line's height, in ems, and the font sizes to choose between, in pixels. */
const [ADVANCE, LEADING, LEAST_PX, ROOMY_PX, MOST_PX] = [0.61, 1.2, 9, 13, 24]
const PADDING_PX = 24
/** Lines to allow for all that is not the map. */
const OTHER_LINES = 15

const box = useTemplateRef('box')
const room = shallowRef({ width: 600, height: 600 })
const observer = new ResizeObserver(([entry]) => {
  const { offsetWidth = 0, offsetHeight = 0 } = (entry?.target ?? {}) as Partial<HTMLElement>
  room.value = { width: offsetWidth - PADDING_PX, height: offsetHeight - PADDING_PX }
})
onMounted(() => box.value && observer.observe(box.value))
onUnmounted(() => observer.disconnect())

/** Whole words and spaced rows if there is room for them, and otherwise three letters of each. */
const layout = computed(() => {
  const longest = Math.max(
    3,
    ...board.things
      .map(thingKind)
      .filter(isWord)
      .map((kind) => kindName(kind).length),
  )
  const fitted = (letters: number, isSpaced: boolean): { letters: number; isSpaced: boolean; px: number } => {
    const lines = board.height * (isSpaced ? 2 : 1) + OTHER_LINES
    const px = Math.min(
      MOST_PX,
      room.value.width / ADVANCE / columnsFor(board, letters),
      room.value.height / LEADING / lines,
    )
    return { letters, isSpaced, px }
  }
  const best =
    [fitted(longest, true), fitted(longest, false), fitted(3, true)].find(({ px }) => px >= ROOMY_PX) ??
    fitted(3, false)
  const px = Math.max(LEAST_PX, best.px)
  return { ...best, px, columns: Math.floor(room.value.width / ADVANCE / px) }
})

const parts = computed(() => positionText(board, position, layout.value))
const text = computed(() => {
  const { map, rules, legend } = parts.value
  const wrap = (line: string): string[] => flow(line.split(' '), layout.value.columns, ' ')
  const prompt = message.next ? `${message.text} Enter: ${message.next.toLowerCase()}.` : message.text || note
  const keys = flow(['Keys:', ...KEYS.map((key) => key.join(' = '))], layout.value.columns)
  return [wrap(title), map, wrap(`> ${prompt}`), '', rules, '', legend, '', keys].flat().join('\n')
})

// A map that is larger than the box follows YOU.
watchPostEffect(() => {
  const [column, line] = parts.value.focus
  const { px } = layout.value
  box.value?.scrollTo(
    column * ADVANCE * px - room.value.width / 2,
    (line + 2) * LEADING * px - room.value.height * 0.7,
  )
})
</script>

<template>
  <textarea
    ref="box"
    class="console"
    aria-label="The game as text"
    readonly
    wrap="off"
    :value="text"
    :style="{ fontSize: `${layout.px}px`, lineHeight: LEADING }"
  />
</template>

<style>
@layer game {
  .console {
    width: 100%;
    height: 100%;
    padding: 10px;
    border-radius: var(--radius);
    color: #c9f5d4;
    background: #12231f;
    box-shadow:
      0 0 0 0.2rem var(--tray-lit),
      0 0.3rem 0 0.2rem var(--tray-side);
    font-family: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    font-variant-ligatures: none;
    scrollbar-width: thin;
    touch-action: pinch-zoom;
    resize: none;
  }
}
</style>
