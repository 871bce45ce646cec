<script setup lang="ts">
defineProps<{ label: string }>()
defineEmits<{ press: [] }>()
</script>

<template>
  <!-- SVG has no button element. -->
  <g
    class="drawn-button"
    role="button"
    tabindex="0"
    :aria-label="label"
    @click.stop="$emit('press')"
    @keydown.enter.space.prevent.stop="$emit('press')"
  >
    <slot />
  </g>
</template>

<style scoped>
.drawn-button {
  cursor: pointer;

  &:focus:not(:focus-visible) {
    outline: none;
  }
}
</style>
