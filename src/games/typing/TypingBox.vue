<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t } from './text/game.ts'
import { findTarget } from '#machines/typing/rules/sky.ts'
import { useTyping } from './useTyping.ts'
import { useTypingBox } from './useTypingBox.ts'

const { snapshot } = useTyping()
const { onInput, onCompositionEnd, onKeydown, start, focusBox } = useTypingBox(useTemplateRef('box'))

const matchesNoWord = computed(() => {
  const { context } = snapshot.value
  return !context.isComposing && context.typed !== '' && !findTarget(context, context.typed)
})

defineExpose({ focusBox, start })
</script>

<template>
  <input
    ref="box"
    class="type-here"
    :class="{ astray: matchesNoWord }"
    type="text"
    :aria-label="t('typeHere')"
    :placeholder="t('typeHere')"
    :lang="snapshot.context.typed ? snapshot.context.language : undefined"
    dir="auto"
    maxlength="40"
    autocomplete="off"
    autocorrect="off"
    autocapitalize="none"
    spellcheck="false"
    @input="onInput"
    @compositionend="onCompositionEnd"
    @keydown="onKeydown"
  />
</template>

<style scoped>
.type-here {
  justify-self: center;
  width: min(100%, 24rem);
  height: var(--control);
  padding: 0 0.6em;
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: inset 0 0 0 0.12rem var(--ink-soft);
  font-size: 1.2rem;
  text-align: center;

  &::placeholder {
    color: var(--ink-soft);
  }

  &.astray {
    color: var(--danger);
    outline-color: var(--danger);
    text-decoration: underline wavy;
  }
}
</style>
