<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t as quick } from '#locales/quick.ts'
import { t } from '#locales/typing.ts'
import { findTarget } from '#machines/typing/rules/sky.ts'
import WordOptions from '#ui/quick/WordOptions.vue'
import { useTyping } from './useTyping.ts'
import { useTypingBox } from './useTypingBox.ts'

const { snapshot, send, openDialog } = useTyping()
const { onInput, onKeydown, start, focusBox } = useTypingBox(useTemplateRef('box'))

const matchesNoWord = computed(() => {
  const { context } = snapshot.value
  return context.typed !== '' && !findTarget(context, context.typed)
})

const startButton = useTemplateRef('startButton')
onMounted(() => startButton.value?.focus())
defineExpose({ focusBox })
</script>

<template>
  <input
    ref="box"
    class="type-here"
    :class="{ astray: matchesNoWord }"
    type="text"
    :aria-label="t('typeHere')"
    :placeholder="t('typeHere')"
    dir="auto"
    maxlength="40"
    autocomplete="off"
    autocorrect="off"
    autocapitalize="none"
    spellcheck="false"
    @input="onInput"
    @keydown="onKeydown"
  />
  <div v-if="snapshot.can({ type: 'START' })" class="row">
    <WordOptions
      :settings="snapshot.context.settings"
      @level="send({ type: 'CONFIGURE', settings: { level: $event } })"
      @words="openDialog('words')"
    />
    <button ref="startButton" class="button primary" @click="start">{{ quick('start') }}</button>
  </div>
</template>

<style scoped>
.type-here {
  min-width: 0;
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
