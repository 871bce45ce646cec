<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { t } from '../text/panel.ts'
import { isSecret, preview, readChildren, type Located } from './values.ts'

const { located } = defineProps<{ name: string; located: Located }>()

const isOpen = shallowRef(false)
const canOpen = computed(() => Boolean(readChildren(located)?.size))

// The value that was asked for is remembered, and not the place, so the next round's secret is hidden again.
const revealed = shallowRef<{ value: unknown }>()
const isHidden = computed(
  () => isSecret(located) && !(revealed.value && revealed.value.value === located.value),
)
</script>

<template>
  <li>
    <code v-if="isHidden" class="row">
      <b>{{ name }}:</b>
      <button class="reveal" :aria-label="t('value.revealNamed', { name })" @click="revealed = located">
        {{ t('value.reveal') }}
      </button>
    </code>
    <template v-else-if="canOpen">
      <button class="row" :aria-expanded="isOpen" @click="isOpen = !isOpen">
        <code
          ><b>{{ name }}:</b> {{ isOpen ? '' : preview(located) }}</code
        >
      </button>
      <div v-if="isOpen" class="inside"><slot /></div>
    </template>
    <code v-else class="row"
      ><b>{{ name }}:</b> {{ preview(located) }}</code
    >
  </li>
</template>

<style scoped>
.row {
  position: relative;
  display: block;
  width: 100%;
  padding-block: 3px;
  padding-inline-start: 14px;
  overflow-wrap: anywhere;
}

button.row {
  min-height: calc(var(--viz-control) - 6px);
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;

  &::before {
    content: '';
    position: absolute;
    inset: calc(50% - 4px) auto auto 2px;
    width: 7px;
    height: 8px;
    background: var(--viz-ink-soft);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    forced-color-adjust: none;
  }

  &[aria-expanded='true']::before {
    rotate: 90deg;
  }
}

b {
  color: var(--viz-accent);
  font-weight: 400;
}

.reveal {
  min-height: calc(var(--viz-control) - 6px);
  margin-inline-start: 1ch;
  padding-inline: 8px;
  border: 1px dashed var(--viz-line-strong);
  border-radius: 6px;
  font-family: var(--viz-sans);
}

.inside {
  margin-inline-start: 5px;
  padding-inline-start: 7px;
  border-inline-start: 1px solid var(--viz-line);
}
</style>
