<script setup lang="ts" generic="Item">
import { computed, ref } from 'vue'
import { t } from '../text/game.ts'
import AppIcon from '#ui/AppIcon.vue'
import { CHEVRON } from '#ui/icons.ts'
import { inputValue } from '#ui/input.ts'

/** Gives its slot one page of the items. It opens at the page of the item with the index `startAt`. */
const { items, pageSize, startAt } = defineProps<{
  items: readonly Item[]
  pageSize: number
  startAt: number
  label: string
}>()

const chosen = ref(Math.floor(Math.max(startAt, 0) / pageSize) + 1)
const count = computed(() => Math.max(Math.ceil(items.length / pageSize), 1))
const page = computed({
  get: () => Math.min(chosen.value, count.value),
  set: (number) => (chosen.value = Math.min(Math.max(number, 1), count.value)),
})
const shown = computed(() => items.slice((page.value - 1) * pageSize, page.value * pageSize))
</script>

<template>
  <div v-if="count > 1" class="pages" role="group" :aria-label="label">
    <button
      class="button previous"
      :aria-label="t('pages.previous')"
      :aria-disabled="page === 1"
      data-repeats
      @click="page--"
    >
      <AppIcon class="onward" :path="CHEVRON" />
    </button>
    <select
      :value="page"
      class="button"
      :aria-label="t('pages.page')"
      @change="page = Number(inputValue($event))"
    >
      <option v-for="number in count" :key="number" :value="number">
        {{ t('pages.numbered', { number, count }) }}
      </option>
    </select>
    <button
      class="button"
      :aria-label="t('pages.next')"
      :aria-disabled="page === count"
      data-repeats
      @click="page++"
    >
      <AppIcon class="onward" :path="CHEVRON" />
    </button>
    <span>{{ label }}</span>
  </div>
  <slot :shown />
</template>

<style scoped>
.pages {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5rem;
  margin-bottom: 0.4rem;

  .previous svg {
    scale: -1 1;
  }

  span {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
}
</style>
