<script setup lang="ts">
import { t } from './text/game.ts'
import MoleShape from './MoleShape.vue'

defineProps<{ hole: number; up: boolean; dazed: boolean }>()
const emit = defineEmits<{ whack: [] }>()

// A pointer hits as soon as it is pressed. A click with no press comes from a key or a screen reader.
let pressed = false
function press(event: PointerEvent): void {
  pressed = event.button === 0
  if (pressed) emit('whack')
}
function click(event: MouseEvent): void {
  if (!pressed || event.detail === 0) emit('whack')
  pressed = false
}
</script>

<template>
  <button
    class="hole"
    :class="{ dazed }"
    :data-mole="up ? 'up' : 'down'"
    :aria-label="t(up ? 'hole.up' : 'hole.down', { hole: hole + 1 })"
    data-repeats
    @pointerdown="press"
    @click="click"
  >
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="52" cy="82" rx="44" ry="15" fill="#0002" />
      <ellipse cx="50" cy="75" rx="42" ry="16" fill="#9a6539" />
      <ellipse cx="50" cy="75" rx="33" ry="11" fill="#3d2417" />
      <svg width="100" height="85"><MoleShape class="mole" :dazed /></svg>
      <path d="M8 75h9a33 10 0 0 0 66 0h9a42 19 0 0 1-84 0" fill="#b9834f" />
      <path d="M20 87h3m52 1h4m-35 2h2" stroke="#8a5630" stroke-width="2.5" stroke-linecap="round" />
      <path
        d="m5 93-2-9m4 9 2-11m0 11 5-7m76-57-3-7m5 7 1-9m1 9 4-6"
        stroke="#0002"
        stroke-width="2"
        stroke-linecap="round"
      />
    </svg>
    <kbd aria-hidden="true">{{ hole + 1 }}</kbd>
  </button>
</template>

<style scoped>
.hole {
  position: relative;
  padding: 0;
  border-radius: 14%;
  background: none;
  cursor: inherit;
  outline-color: #fff;
  outline-offset: -0.3rem;

  > svg {
    display: block;
  }

  kbd {
    position: absolute;
    inset-block-start: 6%;
    inset-inline-start: 7%;
    color: light-dark(#14481f, #c4f0d2);
    font-family: inherit;
    font-size: max(3cqmin, var(--small-text));
    font-weight: 600;

    @media (hover: none) {
      display: none;
    }
  }

  .mole {
    translate: 0 72px;
    transform-origin: 50px 86px;
    transition:
      translate 0.13s ease-in,
      scale 0.08s;
  }

  &[data-mole='up'] .mole {
    translate: 0 0;
    transition-timing-function: cubic-bezier(0.2, 1.3, 0.6, 1);
  }

  &.dazed .mole {
    translate: 0 4px;
    scale: 1.12 0.86;
  }
}
</style>
