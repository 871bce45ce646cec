<script setup lang="ts">
import { computed } from 'vue'
import { t as common } from '#locales/common.ts'
import { boardTitle } from '../text/describe/game.ts'
import { t } from '../text/dialogs.ts'
import type { Settings } from '#machines/tic-tac-toe/match/settings.ts'
import { NAMED_BOARDS } from '#machines/tic-tac-toe/rules/boards.ts'
import AppIcon from '#ui/AppIcon.vue'
import { INVITE } from '#ui/icons.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useSettings } from './useSettings.ts'
import { useTicTacToe } from '../useTicTacToe.ts'
import BoardPicture from './BoardPicture.vue'
import ChangeQuestion from './ChangeQuestion.vue'
import OpponentChoice from './OpponentChoice.vue'
import PlayerFields from './PlayerFields.vue'

const emit = defineEmits<{ close: [] }>()

const { openDialog } = useTicTacToe()
const { settings, pending, configure, confirm, cancel } = useSettings()
const isCustom = computed(() => !NAMED_BOARDS.some((id) => id === settings.value.board))

/** Choosing an opponent starts the game. Every other choice leaves the dialog open. */
function playAgainst(opponent: Settings['opponent']): void {
  configure({ opponent })
  if (!pending.value) emit('close')
}

function accept(): void {
  const choosesOpponent = pending.value?.opponent !== undefined
  confirm()
  if (choosesOpponent) emit('close')
}

function goTo(dialog: 'boards' | 'invite'): void {
  emit('close')
  openDialog(dialog)
}
</script>

<template>
  <ModalDialog :title="t('setup.title')" wide class="setup-dialog" @close="emit('close')">
    <OpponentChoice :settings @choose="playAgainst" />
    <div class="pictures" role="group" :aria-label="t('setup.board')">
      <button
        v-for="board in NAMED_BOARDS"
        :key="board"
        :aria-current="board === settings.board"
        @click="configure({ board })"
      >
        <BoardPicture :board />{{ boardTitle(board) }}
      </button>
      <button :aria-current="isCustom" aria-haspopup="dialog" @click="goTo('boards')">
        <BoardPicture board="custom" />{{ t('boards.custom.title') }}
      </button>
    </div>
    <PlayerFields id="setup" :settings @change-settings="configure" @submit.prevent="emit('close')" />
    <div class="last-row">
      <button class="button" aria-haspopup="dialog" @click="goTo('invite')">
        <AppIcon :path="INVITE" />{{ t('setup.invite') }}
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
    justify-content: space-between;
    gap: 0.6rem;

    .primary {
      flex: 0 1 7rem;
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

    .board-picture {
      width: min(3.7rem, 72%, 11vh);
      margin-block-end: 0.2rem;
    }
  }
}
</style>
