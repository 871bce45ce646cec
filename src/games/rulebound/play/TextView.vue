<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import { t } from '../text/game.ts'
import { CHARACTER_WIDTH, chooseLayout, LINE_HEIGHT, type Size } from './textLayout.ts'
import { locateYou } from './textMap.ts'
import { useLevel } from './useLevel.ts'
import { useLevelText } from './useLevelText.ts'

const PADDING_PX = 24

const box = useTemplateRef('box')
defineExpose({ focus: () => box.value?.focus() })

const room = shallowRef<Size>({ width: 600, height: 600 })
useResizeObserver(box, () => {
  if (box.value)
    room.value = { width: box.value.offsetWidth - PADDING_PX, height: box.value.offsetHeight - PADDING_PX }
})

const { board, position } = useLevel()
const layout = computed(() => chooseLayout(board.value, room.value))
const text = useLevelText(layout)

// A map that is larger than the box scrolls to keep YOU in view.
watchPostEffect(() => {
  const { column, line } = locateYou(board.value, position.value, layout.value)
  const { fontPx } = layout.value
  box.value?.scrollTo(
    column * CHARACTER_WIDTH * fontPx - room.value.width / 2,
    (line + 2) * LINE_HEIGHT * fontPx - room.value.height * 0.7,
  )
})
</script>

<template>
  <textarea
    ref="box"
    class="console"
    :aria-label="t('text.label')"
    dir="ltr"
    readonly
    wrap="off"
    :value="text"
    :style="{ fontSize: `${layout.fontPx}px`, lineHeight: LINE_HEIGHT }"
  />
</template>

<style scoped>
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
</style>
