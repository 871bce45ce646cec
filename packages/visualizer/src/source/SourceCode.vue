<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/source.ts'
import { highlight } from './highlight.ts'

const { code, firstLine = 1 } = defineProps<{ code: string; firstLine?: number }>()

const lines = computed(() => highlight(code))
const digits = computed(() => String(firstLine + lines.value.length - 1).length)
</script>

<template>
  <div class="source-code" lang="en" dir="ltr" role="group" tabindex="0" :aria-label="t('code')">
    <code :style="{ '--digits': digits }">
      <span
        v-for="({ indent, tokens }, index) in lines"
        :key="index"
        class="line"
        :data-line="firstLine + index"
      >
        <span class="text" :style="{ '--indent': indent }">
          <template v-for="({ type, value }, place) in tokens" :key="place">
            <wbr v-if="value === '.'" />
            <span :data-token="type" v-text="value" />
          </template>
        </span>
      </span>
    </code>
  </div>
</template>

<style scoped>
.source-code {
  border: 1px solid var(--viz-line);
  border-radius: var(--viz-radius);
  background: var(--viz-canvas);
  user-select: text;
  cursor: text;
}

code {
  display: block;
  padding: 8px;
  tab-size: 2;
}

.line {
  display: grid;
  grid-template-columns: calc(var(--digits) * 1ch) minmax(0, 1fr);
  gap: 10px;

  /* The numbers are generated content, so that copying the code leaves them behind. */
  &::before {
    content: attr(data-line);
    color: var(--viz-ink-soft);
    text-align: end;
  }
}

/* A line that is too long for the panel carries on below, further in than it began. */
.text {
  --hang: calc(min(var(--indent) + 2, 16) * 1ch);

  padding-inline-start: var(--hang);
  text-indent: calc(-1 * var(--hang));
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

[data-token='keyword'] {
  color: var(--viz-accent);
  font-weight: 600;
}

[data-token='string'] {
  color: var(--viz-yes);
}

[data-token='class'] {
  color: var(--viz-taken);
}

[data-token='sign'],
[data-token='comment'] {
  color: var(--viz-ink-soft);
}

[data-token='comment'] {
  font-style: italic;
}
</style>
