<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { t as panelText } from '../text/panel.ts'
import { t } from '../text/values.ts'
import { translate } from './located.ts'
import LongText from './LongText.vue'
import { Getter, isInstance } from './reflect.ts'
import { isSecret, preview, readChildren, type Located } from './values.ts'

const { located } = defineProps<{ name: string; located: Located }>()
defineSlots<{ default: (given: { inside: Located }) => unknown }>()

/** A longer text may not fit in its preview, so it can be opened. */
const LONGEST_LINE = 120

// A getter's answer is shown for as long as the object that gave it is the one in this place.
const getter = computed(() => (isInstance(located.value, Getter) ? located.value : undefined))
const answer = shallowRef<{ holder: object; value: unknown; hasThrown: boolean }>()
const answered = computed(() => (answer.value?.holder === getter.value?.holder ? answer.value : undefined))
const shown = computed(() => (answered.value ? { ...located, value: answered.value.value } : located))

function runGetter({ get, holder }: Getter): void {
  try {
    answer.value = { holder, value: get.call(holder), hasThrown: false }
  } catch (error) {
    answer.value = { holder, value: error, hasThrown: true }
  }
}

const isOpen = shallowRef(false)
const longText = computed(() => {
  const { value } = shown.value
  const isLong = typeof value === 'string' && value.length > LONGEST_LINE
  return isLong && translate(shown.value) === undefined ? value : undefined
})
const canOpen = computed(() => Boolean(longText.value ?? readChildren(shown.value)?.size))
const line = computed(() => (answered.value?.hasThrown ? `${t('threw')} ` : '') + preview(shown.value))

// The value that was asked for is remembered, and not the place, so the next round's secret is hidden again.
const revealed = shallowRef<{ value: unknown }>()
const isHidden = computed(
  () => isSecret(shown.value) && !(revealed.value && Object.is(revealed.value.value, shown.value.value)),
)
</script>

<template>
  <li>
    <code v-if="getter && !answered" class="row">
      <b>{{ name }}:</b>
      <button class="reveal" :aria-label="t('runGetterNamed', { name })" @click="runGetter(getter)">
        {{ t('runGetter') }}
      </button>
    </code>
    <code v-else-if="isHidden" class="row">
      <b>{{ name }}:</b>
      <button class="reveal" :aria-label="panelText('value.revealNamed', { name })" @click="revealed = shown">
        {{ panelText('value.reveal') }}
      </button>
    </code>
    <template v-else-if="canOpen">
      <button class="row" :aria-expanded="isOpen" @click="isOpen = !isOpen">
        <code
          ><b>{{ name }}:</b> {{ line }}</code
        >
      </button>
      <div v-if="isOpen" class="inside">
        <LongText v-if="longText" :text="longText" />
        <slot v-else :inside="shown" />
      </div>
    </template>
    <code v-else class="row"
      ><b>{{ name }}:</b> {{ line }}</code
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
