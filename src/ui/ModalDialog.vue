<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { t } from '#locales/common.ts'
import AppIcon from './AppIcon.vue'
import { CLOSE } from './icons.ts'
import './modal.css'

/** One that `holdsWork` is not closed by a stray click outside it, or by a first Escape. */
const { holdsWork } = defineProps<{ title: string; wide?: boolean; holdsWork?: boolean }>()
const emit = defineEmits<{ close: [] }>()

const titleId = useId()
const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())
// Closing, rather than just leaving the page, is what gives focus back.
onBeforeUnmount(() => dialog.value?.close())

// A drag that only ends on the backdrop, as when selecting text, is no request to close.
let pressedOutside = false
const press = (event: Event): void => void (pressedOutside = event.target === dialog.value)
function release(event: Event): void {
  if (pressedOutside && !holdsWork && event.target === dialog.value) emit('close')
}
</script>

<template>
  <dialog
    ref="dialog"
    class="modal"
    :class="{ wide }"
    :aria-labelledby="titleId"
    @cancel="holdsWork && $event.preventDefault()"
    @close="emit('close')"
    @pointerdown="press"
    @click="release"
  >
    <header>
      <h2 :id="titleId">{{ title }}</h2>
      <button class="button" :aria-label="t('close')" @click="emit('close')">
        <AppIcon :path="CLOSE" />
      </button>
    </header>
    <div class="modal-body" role="group" :aria-labelledby="titleId" tabindex="0"><slot /></div>
    <footer v-if="$slots.footer"><slot name="footer" /></footer>
  </dialog>
</template>
