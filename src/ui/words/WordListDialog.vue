<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { describeWordFault, describeWordList } from '#locales/describe/word-lists.ts'
import { t } from '#locales/word-lists.ts'
import { t as shared } from '#locales/words.ts'
import { detectLanguage } from '#machines/core/alphabets.ts'
import { directionOf } from '#machines/core/letters.ts'
import {
  chooseBuiltIn,
  chooseLanguage,
  chooseList,
  isTooMuchText,
  languageToEdit,
  openList,
  reflow,
  removeList,
  restoreList,
  textToEdit,
} from '#machines/core/listEditing.ts'
import { chosenLanguage, listId } from '#machines/core/savedLists.ts'
import { MOST_WORDS, parseWordList, type WordSettings } from '#machines/core/words.ts'
import ModalDialog from '../ModalDialog.vue'
import NamedSentence from '../NamedSentence.vue'
import SavedWordLists from './SavedWordLists.vue'
import WordLanguageField from './WordLanguageField.vue'

const { settings } = defineProps<{ settings: WordSettings; isRoundUnderWay: boolean }>()
const emit = defineEmits<{ change: [change: Partial<WordSettings>]; close: [] }>()

const MOST_FAULTS_SHOWN = 100
const LONGEST_ENTRY_SHOWN = 40
const LONGEST_PLAIN_PASTE = 10_000

// Every edit is saved as the draft, so closing the dialog or the tab loses nothing. The box follows the draft in
// turn, because opening a saved list or typing in another tab changes it.
const text = shallowRef(textToEdit(settings))
watch(
  () => settings.draft,
  (draft) => (text.value = draft ?? text.value),
)

// The language is saved with the draft, and followed in the same way.
const language = shallowRef(languageToEdit(settings))
watch(
  () => settings.draftLanguage,
  () => (language.value = languageToEdit(settings)),
)

const list = computed(() => parseWordList(text.value, language.value))
const detected = computed(() => detectLanguage(list.value.words))
const faultsNotShown = computed(() => list.value.unusable.length - MOST_FAULTS_SHOWN)

/** The box cannot use dir="auto", with which a browser takes seconds to put in thousands of lines. */
const direction = computed(() => {
  const firstLetter = /\p{L}/u.exec(text.value)?.[0]
  return firstLetter && directionOf(firstLetter)
})

const box = useTemplateRef('box')

const wasRefused = shallowRef(false)

function takeText(): void {
  if (!box.value) return
  const draft = box.value.value
  wasRefused.value = draft.length > text.value.length && isTooMuchText(draft)
  if (wasRefused.value) box.value.value = text.value
  else emit('change', { draft, draftLanguage: language.value })
}

/** Looks at text before the browser lays it out, which is what would stall the page. */
function checkInsertion(event: InputEvent): void {
  if (!box.value || !event.data) return
  const { value, selectionStart, selectionEnd } = box.value
  const [before, after] = [value.slice(0, selectionStart), value.slice(selectionEnd)]
  wasRefused.value = isTooMuchText(before + event.data + after)
  if (wasRefused.value) return event.preventDefault()

  // A list that replaces another does not take over its language.
  if (value !== '' && before + after === '' && !event.isComposing) language.value = undefined

  if (event.data.length <= LONGEST_PLAIN_PASTE) return
  event.preventDefault()
  box.value.setRangeText(reflow(event.data), selectionStart, selectionEnd, 'end')
  takeText()
}

/** The language is kept with the words as they are when they leave the box, however that happens. */
const keepLanguage = (): Partial<WordSettings> => chooseLanguage(settings, list.value.words, language.value)

function setLanguage(draftLanguage: string | undefined): void {
  language.value = draftLanguage
  emit('change', { ...keepLanguage(), draftLanguage })
}

function open(words: readonly string[]): void {
  emit('change', { ...keepLanguage(), ...openList(settings, words) })
  language.value = chosenLanguage(settings, words)
  box.value?.focus()
}

function finish(change: Partial<WordSettings>): void {
  emit('change', { ...keepLanguage(), ...change })
  emit('close')
}

function close(): void {
  if (language.value !== chosenLanguage(settings, list.value.words)) emit('change', keepLanguage())
  emit('close')
}
</script>

<template>
  <ModalDialog :title="shared('ownWords')" @close="close">
    <label class="field">
      <span>{{ t('list.prompt') }}</span>
      <textarea
        ref="box"
        class="text-box"
        autofocus
        :dir="direction"
        spellcheck="false"
        :value="text"
        :lang="text ? (language ?? detected) : undefined"
        @beforeinput="checkInsertion"
        @input="takeText"
      />
    </label>
    <p v-if="wasRefused" class="refusal" role="alert">{{ t('list.tooMuch', { limit: MOST_WORDS }) }}</p>
    <WordLanguageField :chosen="language" :detected @choose="setLanguage" />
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
      :languages="settings.languages"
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

.refusal {
  color: var(--danger);
}

.faults {
  padding-inline-start: 1.2em;
  color: var(--danger);
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}

li :deep(bdi) {
  white-space: normal;
}
</style>
