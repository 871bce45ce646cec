<script setup lang="ts">
import { t } from '../text/embed.ts'
import { LARGEST, SMALLEST } from './useDockSize.ts'

const { share, isUpright } = defineProps<{ share: number; isUpright: boolean }>()
const emit = defineEmits<{ resize: [share: number] }>()

const STEP = 4
const CHANGES: Partial<Record<string, number>> = {
  ArrowLeft: STEP,
  ArrowUp: STEP,
  ArrowRight: -STEP,
  ArrowDown: -STEP,
  Home: -100,
  End: 100,
}

function press(event: KeyboardEvent): void {
  const change = CHANGES[event.key]
  if (!change) return
  event.preventDefault()
  emit('resize', share + change)
}

const grab = ({ target, pointerId }: PointerEvent): void => (target as Element).setPointerCapture(pointerId)

function drag({ target, pointerId, clientX, clientY }: PointerEvent): void {
  if (!(target as Element).hasPointerCapture(pointerId)) return
  emit('resize', 100 - 100 * (isUpright ? clientY / innerHeight : clientX / innerWidth))
}
</script>

<template>
  <div
    class="handle"
    :class="{ upright: isUpright }"
    role="separator"
    tabindex="0"
    :aria-label="t('resize')"
    :aria-orientation="isUpright ? 'horizontal' : 'vertical'"
    :aria-valuenow="Math.round(share)"
    :aria-valuemin="SMALLEST"
    :aria-valuemax="LARGEST"
    @keydown="press"
    @pointerdown.prevent="grab"
    @pointermove="drag"
  />
</template>

<style scoped>
.handle {
  position: absolute;
  inset: 0 auto 0 -6px;
  z-index: 2;
  display: grid;
  place-items: center;
  width: 10px;
  outline: 0;
  cursor: ew-resize;
  touch-action: none;

  &::before {
    content: '';
    width: 0;
    height: 36px;
    border: 2px solid var(--viz-line-strong);
    border-radius: 2px;
  }

  &:is(:hover, :focus-visible)::before {
    height: 100%;
    border-color: var(--viz-accent);
  }
}

.upright {
  inset: -14px 0 auto;
  width: auto;
  height: 18px;
  cursor: ns-resize;

  &::before,
  &:is(:hover, :focus-visible)::before {
    width: 44px;
    height: 0;
  }
}
</style>
