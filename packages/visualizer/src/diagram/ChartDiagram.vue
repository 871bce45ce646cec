<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { t } from '../text/diagram.ts'
import type { LayOut } from '../chart/layoutSource.ts'
import type { ChartPart, ChartState } from '../chart/model.ts'
import DrawnSpotlight from '../spotlight/DrawnSpotlight.vue'
import { useAim } from '../spotlight/useAim.ts'
import { useDimming } from '../spotlight/useDimming.ts'
import DrawnArrow from './DrawnArrow.vue'
import DrawnState from './DrawnState.vue'
import { findBox } from './following.ts'
import { gestures } from './gestures.ts'
import { useMarks } from './marks.ts'
import { useCamera } from './useCamera.ts'
import { useRoom } from './useRoom.ts'
import { useScene } from './useScene.ts'

const props = defineProps<{
  chart: ChartState
  layOut: LayOut
  hasDetails: boolean
  unfoldsOnEntry?: boolean
}>()
const emit = defineEmits<{ fail: [reason: string] }>()

const { marks, select } = useMarks()
const frame = useTemplateRef('frame')
const room = useRoom(frame)
const { scene, toggleFold, unfold } = useScene(props, room, marks, (reason) => emit('fail', reason))
const control = useCamera(scene, room, marks)
const { camera, isGliding } = control
const releaseAim = useAim({ scene, room, control, unfold })
const isDimmed = useDimming()
const listeners = gestures(control)
const end = useTemplateRef('end')
defineExpose({ control })

watch(
  () => marks.active,
  (now, before) => {
    const entered = now.filter((path) => !before.includes(path))
    if (props.unfoldsOnEntry && entered.length > 0) unfold((path) => entered.includes(path))
  },
)

function fold(path: string): void {
  releaseAim()
  control.holdOn(path)
  toggleFold(path)
}

/** Goes from the end of a stub to the state that it names. The keyboard's focus comes along. */
function visit(path: string): void {
  releaseAim()
  const index = scene.value?.states.findIndex(({ state }) => state.path === path) ?? -1
  frame.value
    ?.querySelectorAll('.state')
    [index]?.querySelector<SVGElement>('[tabindex]')
    ?.focus({ preventScroll: true })
  const part: ChartPart = { kind: 'state', id: path }
  const box = scene.value && findBox(scene.value, part)
  if (box) control.reveal(box)
  select(part)
}

/** Pans to a part that takes the keyboard's focus, or that the walk-through sends a `reveal` event. */
function reveal({ type, target }: Event): void {
  if (!(target instanceof SVGGraphicsElement) || (type === 'focusin' && !target.matches(':focus-visible')))
    return
  const { x, y, width, height } = target.getBBox()
  control.reveal([x, y, width, height])
}
</script>

<template>
  <div class="diagram">
    <button type="button" class="skip" @click="end?.focus()">{{ t('skip') }}</button>
    <div
      ref="frame"
      class="frame"
      role="group"
      :aria-label="t('diagram')"
      tabindex="0"
      v-on="listeners"
      @focusin="reveal"
      @reveal="reveal"
    >
      <svg v-if="scene" role="none">
        <g
          :class="{ gliding: isGliding }"
          :style="{ transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.scale})` }"
        >
          <DrawnState
            v-for="drawn in scene.states"
            :key="drawn.state.path"
            :drawn
            :class="{ dimmed: isDimmed.state(drawn) }"
            @fold="fold"
          />
          <DrawnArrow
            v-for="arrow in scene.arrows"
            :key="arrow.id"
            :arrow
            :class="{ dimmed: isDimmed.arrow(arrow) }"
            @visit="visit"
          />
          <DrawnSpotlight :scene />
        </g>
      </svg>
      <p v-else class="waiting">{{ t('drawing') }}</p>
    </div>
    <span ref="end" tabindex="-1" />
  </div>
</template>

<style scoped>
.diagram,
.frame,
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.diagram .frame {
  display: grid;
  place-items: center;
  overflow: clip;
  outline-offset: -2px;
  cursor: grab;
  touch-action: none;
  user-select: none;
}

svg {
  direction: ltr;
  font-size: 12px;
  text-rendering: geometricPrecision;
  forced-color-adjust: none;
}

.dimmed {
  opacity: 0.2;
}

.waiting {
  color: var(--viz-ink-soft);
}

.diagram .skip {
  position: absolute;
  z-index: 1;
  inset-block-start: 6px;
  inset-inline-start: 6px;
  padding: 6px 10px;
  border-radius: var(--viz-radius);
  background: var(--viz-raised);

  &:not(:focus) {
    clip-path: inset(50%);
  }
}

@media (prefers-reduced-motion: no-preference) {
  .gliding {
    transition: transform 0.3s ease-out;
  }
}

@media (forced-colors: active) {
  svg {
    --viz-canvas: Canvas;
    --viz-surface: Canvas;
    --viz-raised: Canvas;
    --viz-line: Canvas;
    --viz-line-strong: CanvasText;
    --viz-ink: CanvasText;
    --viz-ink-soft: CanvasText;
    --viz-accent: LinkText;
    --viz-on-accent: Canvas;
    --viz-active: Highlight;
    --viz-active-line: Highlight;
    --viz-on-active: HighlightText;
    --viz-taken: LinkText;
    --viz-no: CanvasText;
  }
}
</style>
