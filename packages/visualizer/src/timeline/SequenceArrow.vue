<script setup lang="ts">
import { computed } from 'vue'

/** One event in the sequence diagram, between two lanes. One that nobody was seen to send has no `from`. */
const { from, to } = defineProps<{
  from?: number
  to: number
  event: string
  outcome: string
  note: string
}>()

const shape = computed(() => {
  if (from === undefined) return 'mark'
  if (from === to) return 'loop'
  return from < to ? 'right' : 'left'
})
const place = computed(() => ({ '--left': Math.min(from ?? to, to), '--span': Math.abs((from ?? to) - to) }))
</script>

<template>
  <div class="arrow" :class="[shape, outcome]" :style="place" :data-shape="shape">
    <span class="label">
      <code lang="en">{{ event }}</code> <small v-if="note">{{ note }}</small>
    </span>
    <span v-if="outcome === 'ended' || outcome === 'crashed'" class="end" />
  </div>
</template>

<style scoped>
.arrow {
  position: absolute;
  top: 0;
  bottom: 7px;
  left: calc(var(--time) + (var(--left) + 0.5) * var(--lane));
  width: calc(var(--span) * var(--lane));

  /* The head. */
  &::after {
    content: '';
    position: absolute;
    bottom: -5px;
    left: 0;
    width: 8px;
    height: 9px;
    background: currentColor;
    clip-path: polygon(0 50%, 100% 0, 100% 100%);
    forced-color-adjust: preserve-parent-color;
  }
}

.left,
.right {
  border-bottom: 1.5px solid;
}

.right::after {
  left: calc(100% - 8px);
  scale: -1 1;
}

.loop {
  top: 9px;
  width: 18px;
  border: 1.5px solid;
  border-left: 0;
  border-radius: 0 7px 7px 0;
}

.mark::after {
  left: -4px;
  clip-path: circle(4px);
}

.label {
  position: absolute;
  bottom: 0;
  left: 9px;
  max-width: max(100% - 12px, var(--lane) + 50px);
  overflow: hidden;
  text-overflow: ellipsis;
}

.loop .label,
.mark .label {
  bottom: -3px;
  left: calc(100% + 8px);
}

code {
  font-weight: 700;
}

small {
  color: var(--viz-ink-soft);
  font-size: 12px;
}

.refused,
.crashed {
  color: var(--viz-no);

  small {
    color: inherit;
    font-weight: 650;
  }
}

.refused {
  border-bottom-style: dashed;
}

/* A cross ends a lifeline. */
.end {
  position: absolute;
  bottom: -12px;
  left: 0;
  font-size: 17px;
  font-weight: 700;
  line-height: 22px;
  translate: -50%;

  &::before {
    content: '✕';
  }
}

.right .end {
  left: 100%;
}
</style>
