<script setup lang="ts">
import { t as common } from '#locales/common.ts'
import type { Settings } from '#machines/tic-tac-toe/match/settings.ts'
import AppIcon from '#ui/AppIcon.vue'
import { INVITE } from '#ui/icons.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { t } from '../text/table.ts'
import { useTicTacToe } from '../useTicTacToe.ts'
import BoardChoice from './BoardChoice.vue'
import ChangeQuestion from './ChangeQuestion.vue'
import OpponentChoice from './OpponentChoice.vue'
import PlayerFields from './PlayerFields.vue'
import { useSettings } from './useSettings.ts'

const emit = defineEmits<{ close: [] }>()

const { openDialog } = useTicTacToe()
const { settings, pending, configure, confirm, cancel } = useSettings()

/** Choosing an opponent starts the game, which is why the board comes first. Every other choice leaves the dialog open. */
function playAgainst(opponent: Settings['opponent']): void {
  configure({ opponent })
  if (!pending.value) emit('close')
}

function accept(): void {
  const choosesOpponent = pending.value?.opponent !== undefined
  confirm()
  if (choosesOpponent) emit('close')
}

function invite(): void {
  emit('close')
  openDialog('invite')
}
</script>

<template>
  <ModalDialog :title="t('dialog.setup')" wide class="setup-dialog" @close="emit('close')">
    <BoardChoice :board="settings.board" form="setup" @choose="configure({ board: $event })" />
    <OpponentChoice :settings @choose="playAgainst" />
    <PlayerFields id="setup" :settings @change-settings="configure" @submit.prevent="emit('close')" />
    <div class="last-row">
      <button class="button" aria-haspopup="dialog" @click="invite">
        <AppIcon :path="INVITE" />{{ t('dialog.invite') }}
      </button>
      <button class="button primary" form="setup">{{ common('done') }}</button>
    </div>
  </ModalDialog>
  <ChangeQuestion v-if="pending" :changes="pending" @accept="accept" @close="cancel" />
</template>

<style>
@layer game {
  /* It scrolls with the rest, which leaves a short window more room for the choices. */
  .setup-dialog .last-row {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.6rem;

    .primary {
      flex: 1;
      max-width: 7rem;
      margin-inline-start: auto;
    }
  }

  .setup-dialog .pictures {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.6rem clamp(0.2rem, 1.4vw, 0.6rem);

    button {
      display: flex;
      flex-direction: column;
      align-items: center;
      padding: 0.45rem 0;
      border-radius: 1rem;
      background: var(--tile);
      box-shadow: 0 0.2rem var(--tile-side);
      font-size: clamp(0.75rem, 3.2vw, 0.9rem);
      line-height: 1.2;
      cursor: pointer;

      &:hover {
        background: var(--tile-lit);
      }

      &[aria-current='true'] {
        box-shadow:
          0 0.2rem var(--accent-side),
          inset 0 0 0 0.14rem var(--accent);

        @media (forced-colors: active) {
          outline: 3px solid Highlight;
        }
      }
    }

    strong {
      font-size: 1.25em;
    }

    /* The narrowest phones have no room for five names in a row. */
    @media (width < 22em) {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
}
</style>
