<script setup lang="ts">
import { t } from '../text/coach.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useRoundInView } from '../useRoundInView.ts'
import CopyMoves from './CopyMoves.vue'
import PasteMoves from './PasteMoves.vue'

const emit = defineEmits<{ close: [] }>()

const round = useRoundInView()
</script>

<template>
  <ModalDialog class="moves-dialog" :title="t('record.title')" @close="emit('close')">
    <CopyMoves v-if="round.moves.length > 0" :round />
    <PasteMoves :board-in-view="round.board" @opened="emit('close')" />
  </ModalDialog>
</template>

<style>
@layer game {
  .moves-dialog {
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
      color: var(--danger);
      font-weight: 500;
    }
  }
}
</style>
