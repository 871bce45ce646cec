<script setup lang="ts">
import { computed, reactive } from 'vue'
import { boardTitle } from '../text/describe/game.ts'
import { t } from '../text/dialogs.ts'
import { LARGEST, NAMED_BOARDS, rulesFor, sizeToBoard, SMALLEST } from '#machines/tic-tac-toe/rules/boards.ts'
import { inputValue } from '#ui/input.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useSettings } from './useSettings.ts'
import BoardPicture from './BoardPicture.vue'
import ChangeQuestion from './ChangeQuestion.vue'

const emit = defineEmits<{ close: [] }>()

const { settings, pending, configure, confirm, cancel } = useSettings()
const present = settings.value.board
const isCustom = !NAMED_BOARDS.some((id) => id === present)
const { width, height, length } = isCustom ? rulesFor(present) : { width: 7, height: 6, length: 4 }
const custom = reactive<Record<'width' | 'height' | 'length', number | string>>({ width, height, length })

const fields = computed(() => [
  { key: 'width' as const, most: LARGEST },
  { key: 'height' as const, most: LARGEST },
  { key: 'length' as const, most: Math.max(Number(custom.width), Number(custom.height), SMALLEST) },
])

function choose(board: string): void {
  configure({ board })
  if (!pending.value) emit('close')
}

function accept(): void {
  confirm()
  emit('close')
}
</script>

<template>
  <ModalDialog :title="t('boards.title')" wide class="boards-dialog" @close="emit('close')">
    <div class="cards">
      <button
        v-for="id in NAMED_BOARDS"
        :key="id"
        class="card"
        :aria-current="id === present"
        :autofocus="id === present"
        @click="choose(id)"
      >
        <BoardPicture :board="id" />
        <span>
          <strong>{{ boardTitle(id) }}</strong>
          <span>{{ t(`boards.${id}.play`) }}</span>
          <span>{{ t(`boards.${id}.goal`) }}</span>
        </span>
      </button>
      <form
        class="card"
        :aria-current="isCustom"
        @submit.prevent="choose(sizeToBoard([custom.width, custom.height, custom.length]))"
      >
        <BoardPicture board="custom" />
        <span>
          <strong>{{ t('boards.custom.title') }}</strong>
          <span>{{ t('boards.custom.play', { smallest: SMALLEST, largest: LARGEST }) }}</span>
          <span>{{ t('boards.custom.goal') }}</span>
        </span>
        <div>
          <label v-for="{ key, most } in fields" :key class="field">
            <span>{{ t(`boards.custom.${key}`) }}</span>
            <input
              :value="custom[key]"
              class="text-box"
              type="number"
              required
              :min="SMALLEST"
              :max="most"
              @input="custom[key] = inputValue($event)"
            />
          </label>
          <button class="button primary">{{ t('boards.custom.start') }}</button>
        </div>
      </form>
    </div>
  </ModalDialog>
  <ChangeQuestion v-if="pending" :changes="pending" @accept="accept" @close="cancel" />
</template>

<style>
@layer game {
  .boards-dialog {
    .cards {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
      gap: 0.75rem;
    }

    .card {
      display: flex;
      align-items: center;
      gap: 0.5rem 0.7rem;
      padding: 0.55rem;
      border-radius: 1rem;
      background: var(--tile);
      box-shadow: 0 0.2rem var(--tile-side);
      text-align: start;

      &[aria-current='true'] {
        box-shadow:
          0 0.2rem var(--accent-side),
          inset 0 0 0 0.14rem var(--accent);
      }

      > svg {
        flex: none;
      }

      > span {
        display: grid;
        flex: 1 9rem;
        font-size: 0.85rem;
      }

      strong {
        font-size: 1.1rem;
      }
    }

    button.card {
      cursor: pointer;

      &:hover {
        background: var(--tile-lit);
      }
    }

    form.card {
      flex-wrap: wrap;
      grid-column: 1 / -1;

      > div {
        display: grid;
        flex: 1 16rem;
        grid-template-columns: repeat(3, minmax(0, 1fr)) auto;
        align-items: end;
        gap: 0.4rem;
      }

      .text-box {
        padding-block: 0;
        padding-inline: 0.5em 0.2em;
      }

      .field > span {
        padding: 0;
        white-space: nowrap;
      }
    }
  }
}
</style>
