<script setup lang="ts">
defineProps<{
  /** The path of an icon on a 24 by 24 grid. */
  icon?: string
  /** The name of a button that shows only its icon. */
  label?: string
  isPrimary?: boolean
  /** Leave this out unless the button is a toggle. */
  pressed?: 'true' | 'false'
  isDisabled?: boolean
}>()
defineEmits<{ click: [event: MouseEvent] }>()
</script>

<template>
  <button
    type="button"
    :class="{ primary: isPrimary, square: label }"
    :aria-label="label"
    :title="label"
    :aria-pressed="pressed"
    :aria-disabled="isDisabled || undefined"
    @click="isDisabled || $emit('click', $event)"
  >
    <svg v-if="icon" viewBox="0 0 24 24" aria-hidden="true"><path :d="icon" /></svg>
    <slot />
  </button>
</template>

<style scoped>
button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 5px;
  min-width: var(--viz-control);
  height: var(--viz-control);
  padding-inline: 10px;
  border: 1px solid var(--viz-line);
  border-radius: var(--viz-radius);
  background: var(--viz-raised);
  font-weight: 500;
  white-space: nowrap;

  &:hover {
    border-color: var(--viz-line-strong);
  }

  &[aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }
}

.square {
  padding-inline: 0;
}

.primary,
button[aria-pressed='true'] {
  border-color: var(--viz-accent);
  background: var(--viz-accent);
  color: var(--viz-on-accent);
}

svg {
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-width: 2.2;
  stroke-linecap: round;
  stroke-linejoin: round;
}

@media (forced-colors: active) {
  button[aria-pressed='true'] {
    outline: 2px solid Highlight;
  }
}
</style>
