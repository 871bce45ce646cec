<script setup lang="ts">
import { parse } from 'sugar-high/core'
import * as typescript from 'sugar-high/lang/typescript'
import { computed } from 'vue'
import { t } from '#locales/visualizer-source.ts'

const { code, firstLine = 1 } = defineProps<{ code: string; firstLine?: number }>()

const lines = computed(() => parse(code, { ...typescript, jsx: false }).lines)
const digits = computed(() => String(firstLine + lines.value.length - 1).length)
</script>

<template>
  <div class="source-code" dir="ltr" role="group" tabindex="0" :aria-label="t('code')">
    <code :style="{ '--digits': digits }">
      <span v-for="{ index, tokens } in lines" :key="index" class="line" :data-line="firstLine + index">
        <span v-for="({ type, value }, place) in tokens" :key="place" :data-token="type" v-text="value" />
      </span>
    </code>
  </div>
</template>

<style scoped>
.source-code {
  min-height: 0;
  overflow: auto;
  border: 1px solid var(--viz-line);
  border-radius: var(--viz-radius);
  background: var(--viz-canvas);
  user-select: text;
  cursor: text;
}

code {
  display: block;
  width: max-content;
  min-width: 100%;
  padding-block: 8px;
  tab-size: 2;
}

.line {
  display: block;
  padding-inline-end: 10px;
  white-space: pre;

  /* The numbers are generated content, so that copying the code leaves them behind. */
  &::before {
    content: attr(data-line);
    position: sticky;
    inset-inline-start: 0;
    display: inline-block;
    box-sizing: content-box;
    width: calc(var(--digits) * 1ch);
    padding-inline: 8px 10px;
    background: var(--viz-canvas);
    color: var(--viz-ink-soft);
    text-align: end;
  }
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
