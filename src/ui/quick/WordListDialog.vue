<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { describeWordFault, describeWordList } from '#locales/describe/words.ts'
import { t } from '#locales/words.ts'
import {
  chooseBuiltIn,
  chooseList,
  listId,
  openList,
  removeList,
  restoreList,
  textToEdit,
} from '#machines/core/savedLists.ts'
import { parseWordList, type WordSettings } from '#machines/core/words.ts'
import { inputValue } from '../input.ts'
import ModalDialog from '../ModalDialog.vue'
import NamedSentence from '../NamedSentence.vue'
import SavedWordLists from './SavedWordLists.vue'

const { settings } = defineProps<{ settings: WordSettings; isRoundUnderWay: boolean }>()
const emit = defineEmits<{ change: [change: Partial<WordSettings>]; close: [] }>()

const MOST_FAULTS_SHOWN = 100
const LONGEST_ENTRY_SHOWN = 40

// Every edit is saved as the draft, so closing the dialog or the tab loses nothing. The box follows the draft in
// turn, because opening a saved list or typing in another tab changes it.
const text = shallowRef(textToEdit(settings))
watch(
  () => settings.draft,
  (draft) => (text.value = draft ?? text.value),
)

const list = computed(() => parseWordList(text.value))
const faultsNotShown = computed(() => list.value.unusable.length - MOST_FAULTS_SHOWN)

const box = useTemplateRef('box')

function open(words: readonly string[]): void {
  emit('change', openList(settings, words))
  box.value?.focus()
}

function finish(change: Partial<WordSettings>): void {
  emit('change', change)
  emit('close')
}
</script>

<template>
  <ModalDialog :title="t('list.title')" @close="emit('close')">
    <label class="field">
      <span>{{ t('list.prompt') }}</span>
      <textarea
        ref="box"
        class="text-box"
        autofocus
        dir="auto"
        spellcheck="false"
        :value="text"
        @input="emit('change', { draft: inputValue($event) })"
      />
    </label>
    <p aria-live="polite">{{ describeWordList(list) }}</p>
    <ul v-if="list.unusable.length > 0" class="faults">
      <li v-for="({ entry, fault }, index) in list.unusable.slice(0, MOST_FAULTS_SHOWN)" :key="index">
        <NamedSentence
          :name="entry.slice(0, LONGEST_ENTRY_SHOWN)"
          :sentence="(name) => describeWordFault(fault, name)"
        />
      </li>
      <li v-if="faultsNotShown > 0">{{ t('list.more', { count: faultsNotShown }) }}</li>
    </ul>
    <p v-if="isRoundUnderWay">{{ t('list.nextRound') }}</p>
    <SavedWordLists
      :lists="settings.savedLists ?? {}"
      :in-use="listId(settings.words)"
      @open="open"
      @remove="emit('change', removeList(settings, $event))"
      @restore="emit('change', restoreList(settings, $event))"
    />
    <template #footer>
      <button class="button" @click="finish(chooseBuiltIn(settings))">{{ t('list.useBuiltIn') }}</button>
      <button
        class="button primary"
        :aria-disabled="list.words.length === 0"
        @click="list.words.length > 0 && finish(chooseList(list.words))"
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

.faults {
  padding-left: 1.2em;
  color: var(--danger);
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}

li :deep(bdi) {
  white-space: normal;
}
</style>
