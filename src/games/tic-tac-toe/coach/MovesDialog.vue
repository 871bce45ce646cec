<script setup lang="ts">
import { shallowRef, useTemplateRef } from 'vue'
import { t } from '../text/coach.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { usePlayersInView, useRoundInView } from '../useRoundInView.ts'
import CopyMoves from './CopyMoves.vue'
import PasteMoves from './PasteMoves.vue'

const emit = defineEmits<{ close: [] }>()

const round = useRoundInView()
const players = usePlayersInView()

const form = useTemplateRef('form')
const isUnderFile = shallowRef(false)

// Text that is dragged here is left to the browser, which puts it in the box.
function hover(event: DragEvent): void {
  isUnderFile.value = event.dataTransfer?.types.includes('Files') ?? false
  if (isUnderFile.value) event.preventDefault()
}

function drop(event: DragEvent): void {
  isUnderFile.value = false
  const file = event.dataTransfer?.files[0]
  if (!file) return
  event.preventDefault()
  void form.value?.openFile(file)
}
</script>

<template>
  <ModalDialog
    class="moves-dialog"
    :class="{ 'under-file': isUnderFile }"
    :title="t('record.title')"
    @close="emit('close')"
    @dragover="hover"
    @dragleave="isUnderFile = false"
    @drop="drop"
  >
    <CopyMoves v-if="round.moves.length > 0" :round :players />
    <PasteMoves ref="form" :board-in-view="round.board" @opened="emit('close')" />
  </ModalDialog>
</template>

<style>
@layer game {
  .moves-dialog {
    &.under-file {
      outline: 0.25rem dashed var(--accent);
      outline-offset: -0.5rem;
    }

    section,
    form {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.6rem;
    }

    section + form {
      padding-block-start: 0.9rem;
      border-block-start: 2px solid var(--sunken);
    }

    textarea.text-box {
      height: 3.8rem;
      padding-block: 0.5em;
      resize: none;
    }

    select:disabled {
      color: var(--ink-soft);
      box-shadow: none;
      cursor: default;
    }

    .row {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
      gap: 0.6rem;

      > * {
        flex: 1 1 auto;
      }
    }

    p {
      color: var(--ink-soft);
      font-size: 0.9rem;
      overflow-wrap: anywhere;
    }

    [role='alert'] {
      display: grid;
      gap: 0.3rem;
    }

    .cause {
      color: var(--danger);
      font-weight: 500;
    }
  }
}
</style>
