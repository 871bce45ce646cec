<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { t } from '../text/game.ts'
import { afterPaint } from '#ui/paint.ts'
import BoardPicture from '../board/BoardPicture.vue'
import { toScene } from '../board/scene.ts'
import { preventFling } from '../board/touch.ts'
import { useRulebound } from '../useRulebound.ts'
import TextView from './TextView.vue'
import { useLevel } from './useLevel.ts'
import { usePlayKeys } from './usePlayKeys.ts'
import { useSwipe } from './useSwipe.ts'

const { snapshot, isActive } = useRulebound()
const { level, board, position, isText, move } = useLevel()
const scene = computed(() => toScene(board.value, position.value))
const swipeListeners = useSwipe(move)

const text = useTemplateRef('text')
const picture = useTemplateRef('picture')
const focusBoard = (): void => (text.value ?? picture.value)?.focus()

usePlayKeys(focusBoard)
onMounted(focusBoard)
watch([isText, level], focusBoard, { flush: 'post' })
// When a menu or dialog that was used with a pointer closes, the focus comes back to the board.
watch(isActive, () =>
  afterPaint(() => {
    if (isActive.value && !document.activeElement?.matches(':focus-visible')) focusBoard()
  }),
)
</script>

<template>
  <div class="puzzle-field" v-on="swipeListeners" @touchmove="preventFling">
    <TextView v-if="isText" ref="text" />
    <div v-else ref="picture" role="application" tabindex="0" :aria-label="t('play.board')">
      <BoardPicture :key="level.id" :board :scene :is-won="snapshot.matches({ level: 'won' })" />
    </div>
  </div>
</template>

<style scoped>
.puzzle-field,
.puzzle-field > [role='application'] {
  width: 100%;
  height: 100%;
  outline: none;
  touch-action: pinch-zoom;
}

/* The board has the focus nearly all the time, so it shows that softly. */
.puzzle-field > [role='application']:focus-visible {
  --tray-lit: light-dark(#7c68dc, #6558c0);
}
</style>
