<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { t } from '#locales/common.ts'
import AppIcon from './AppIcon.vue'
import { CLOSE } from './icons.ts'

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

<style>
@layer ui {
  .modal {
    width: min(28rem, 100vw - 1.5rem);
    max-width: none;
    max-height: calc(100dvh - 1.5rem);
    margin: auto;
    padding: 0;
    border: 0;
    border-radius: 1.4rem;
    color: inherit;
    text-align: start;
    background: var(--surface);
    box-shadow:
      0 0.35rem var(--surface-side),
      0.5rem 1.5rem 3rem #0007;
    cursor: default;
    animation: appear 0.12s;

    &[open] {
      display: flex;
      flex-direction: column;
    }

    &.wide {
      width: min(42rem, 100vw - 1.5rem);
    }

    &::backdrop {
      background: #15103099;
    }

    > header,
    > footer {
      display: flex;
      align-items: center;
      gap: 0.6rem;
      padding: min(1rem, 2.4vh) 1.2rem;
    }

    > header {
      justify-content: space-between;
      padding-bottom: 0.5rem;

      .button {
        padding: 0;
      }
    }

    > footer {
      flex-wrap: wrap;
      justify-content: end;
      padding-bottom: min(1.3rem, 3.4vh);
    }

    .button:not(.primary) {
      --face: var(--tile);
    }
  }

  :where(.modal) .text-box {
    min-width: 0;
    height: var(--control);
    padding: 0 0.8em;
    border-radius: var(--radius);
    background: var(--sunken);
    box-shadow: inset 0 -0.12rem var(--ink-soft);

    &::placeholder {
      color: var(--ink-soft);
    }
  }

  .modal-body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: min(1rem, 2.6vh);
    padding: 0.4rem 1.2rem 1.2rem;
    overflow: auto;
    outline-offset: -0.3rem;
    border-radius: 1.2rem;

    &:not(:last-child) {
      padding-bottom: 0.4rem;
    }
  }
}
</style>
