<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { describeWordFault, describeWordList } from '#locales/describe/words.ts'
import { t } from '#locales/words.ts'
import { parseWordList } from '#machines/core/words.ts'
import { inputValue } from '../input.ts'
import ModalDialog from '../ModalDialog.vue'
import NamedSentence from '../NamedSentence.vue'

/** `words` is the player's own list. It is empty while the built-in words are in use. */
const { words } = defineProps<{ words: readonly string[] }>()
const emit = defineEmits<{ change: [words: string[]]; close: [] }>()

const MOST_FAULTS_SHOWN = 100
const LONGEST_ENTRY_SHOWN = 40

const text = shallowRef(words.join('\n'))
const list = computed(() => parseWordList(text.value))
const faultsNotShown = computed(() => list.value.unusable.length - MOST_FAULTS_SHOWN)

function choose(chosen: string[]): void {
  // Changing the list ends the round, so choosing the same list again is not reported as a change.
  if (chosen.join() !== words.join()) emit('change', chosen)
  emit('close')
}
</script>

<template>
  <ModalDialog :title="t('list.title')" @close="emit('close')">
    <label class="field">
      <span>{{ t('list.prompt') }}</span>
      <textarea
        class="text-box"
        autofocus
        dir="auto"
        spellcheck="false"
        :value="text"
        @input="text = inputValue($event)"
      />
    </label>
    <p aria-live="polite">{{ describeWordList(list) }}</p>
    <ul v-if="list.unusable.length > 0">
      <li v-for="({ entry, fault }, index) in list.unusable.slice(0, MOST_FAULTS_SHOWN)" :key="index">
        <NamedSentence
          :name="entry.slice(0, LONGEST_ENTRY_SHOWN)"
          :sentence="(name) => describeWordFault(fault, name)"
        />
      </li>
      <li v-if="faultsNotShown > 0">{{ t('list.more', { count: faultsNotShown }) }}</li>
    </ul>
    <template #footer>
      <button class="button" @click="choose([])">{{ t('list.useBuiltIn') }}</button>
      <button
        class="button primary"
        :aria-disabled="list.words.length === 0"
        @click="list.words.length > 0 && choose(list.words)"
      >
        {{ t('list.useThese') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
textarea {
  height: clamp(4rem, 24vh, 11rem);
  padding: 0.5em 0.8em;
  resize: none;
}

ul {
  padding-left: 1.2em;
  color: var(--danger);
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}

li :deep(bdi) {
  white-space: normal;
}
</style>
