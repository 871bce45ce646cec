<script setup lang="ts" generic="Value extends string">
import { useId } from 'vue'

defineProps<{ label: string; options: readonly Value[]; value: Value }>()
defineEmits<{ choose: [value: Value] }>()

const name = useId()
</script>

<template>
  <div class="choices" role="radiogroup" :aria-label="label">
    <label v-for="option in options" :key="option">
      <input
        type="radio"
        :name
        :value="option"
        :checked="option === value"
        @change="$emit('choose', option)"
      />
      <slot :option />
    </label>
  </div>
</template>

<style>
@layer ui {
  .choices {
    display: flex;
    min-height: var(--control);
    border-radius: var(--radius);
    background: var(--sunken);

    label {
      position: relative;
      display: flex;
      flex: 1 1 auto;
      align-items: center;
      justify-content: center;
      gap: 0.25em;
      min-width: var(--control);
      padding: 0 0.3em;
      border-radius: inherit;
      font-weight: 500;
    }

    input {
      position: absolute;
      z-index: 1;
      inset: 0;
      width: 100%;
      height: 100%;
      border-radius: inherit;
      appearance: none;
      cursor: pointer;
    }

    label:has(:checked) {
      background: var(--tile-lit);
      box-shadow:
        0 0.1rem 0.25rem var(--shadow),
        inset 0 0 0 0.12rem var(--accent);

      @media (forced-colors: active) {
        outline: 3px solid Highlight;
      }
    }
  }
}
</style>
