<script setup lang="ts">
import { computed, inject, shallowRef } from 'vue'
import { GAME } from '#games/useGame.ts'
import { parseWordList, type WordSettings } from '#machines/core/words.ts'
import ModalDialog from '../ModalDialog.vue'

const game = inject(GAME)
const emit = defineEmits<{ close: [] }>()

const NAMED = 100

const saved = (game?.snapshot.value.context as { settings: WordSettings }).settings.words
const text = shallowRef(saved.join('\n'))
const list = computed(() => parseWordList(text.value))

function use(words: string[]): void {
  // A change of list ends the game in progress, so the same list again must not be one.
  if (words.join() !== saved.join())
    game?.send({ type: 'CONFIGURE', settings: { words } } as { type: string })
  emit('close')
}
</script>

<template>
  <ModalDialog title="Your own words" class="word-list" @close="emit('close')">
    <label class="field">
      <span>Paste words, on lines or between commas or semicolons</span>
      <textarea
        class="text-box"
        autofocus
        dir="auto"
        spellcheck="false"
        :value="text"
        @input="text = ($event.target as HTMLTextAreaElement).value"
      />
    </label>
    <p aria-live="polite">
      {{ list.words.length }} to play<template v-if="list.unusable.length > 0"
        >, {{ list.unusable.length }} left out:</template
      >
    </p>
    <ul v-if="list.unusable.length > 0">
      <li v-for="({ entry, reason }, index) in list.unusable.slice(0, NAMED)" :key="index">
        “<bdi>{{ entry.slice(0, 40) }}</bdi
        >” {{ reason }}
      </li>
      <li v-if="list.unusable.length > NAMED">and {{ list.unusable.length - NAMED }} more after these</li>
    </ul>
    <template #footer>
      <button class="button" @click="use([])">Use built-in words</button>
      <button
        class="button primary"
        :aria-disabled="list.words.length === 0"
        @click="list.words.length > 0 && use(list.words)"
      >
        Use these
      </button>
    </template>
  </ModalDialog>
</template>

<style>
@layer ui {
  .word-list {
    textarea.text-box {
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
  }
}
</style>
