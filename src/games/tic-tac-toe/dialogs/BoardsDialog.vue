<script setup lang="ts">
import { computed, reactive } from 'vue'
import { NAMED_BOARDS } from '#machines/tic-tac-toe/catalogue.ts'
import type { TicTacToeActor } from '#machines/tic-tac-toe/machine.ts'
import { isUnderWay } from '#machines/tic-tac-toe/round.ts'
import { LARGEST, rulesOf, SMALLEST } from '#machines/tic-tac-toe/rules/boards.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import BoardPicture from './BoardPicture.vue'

const { actor } = defineProps<{ actor: TicTacToeActor }>()
const emit = defineEmits<{ close: [] }>()

const { context } = actor.getSnapshot()
const present = context.settings.board
const isCustom = !NAMED_BOARDS.some(({ id }) => id === present)
const { width, height, length } = isCustom ? rulesOf(present) : { width: 7, height: 6, length: 4 }
const custom = reactive({ width, height, length })

const fields = computed(() => [
  { key: 'width' as const, label: 'Width', most: LARGEST },
  { key: 'height' as const, label: 'Height', most: LARGEST },
  { key: 'length' as const, label: 'In a row', most: Math.max(custom.width, custom.height, SMALLEST) },
])

const enter = (key: keyof typeof custom, event: Event): void =>
  void (custom[key] = (event.target as HTMLInputElement).valueAsNumber || 0)

function choose(board: string): void {
  actor.send({ type: 'CONFIGURE', settings: { board } })
  emit('close')
}
</script>

<template>
  <ModalDialog title="Boards" wide class="boards-dialog" @close="emit('close')">
    <p v-if="isUnderWay(context)">Another board ends the game in progress.</p>
    <div class="cards">
      <button
        v-for="{ id, title, lines } in NAMED_BOARDS"
        :key="id"
        class="card"
        :aria-current="id === present"
        :autofocus="id === present"
        @click="choose(id)"
      >
        <BoardPicture :board="id" />
        <span
          ><strong>{{ title }}</strong> <span v-for="line in lines" :key="line">{{ line }} </span></span
        >
      </button>
      <form
        class="card"
        :aria-current="isCustom"
        @submit.prevent="choose(`${custom.width}x${custom.height}x${custom.length}`)"
      >
        <BoardPicture board="custom" />
        <span
          ><strong>Custom</strong> <span>Any size from {{ SMALLEST }} to {{ LARGEST }} a side. </span
          ><span>You choose how long a line wins.</span></span
        >
        <div>
          <label v-for="{ key, label, most } in fields" :key class="field">
            <span>{{ label }}</span>
            <input
              class="text-box"
              type="number"
              required
              :min="SMALLEST"
              :max="most"
              :value="custom[key] || ''"
              @input="enter(key, $event)"
            />
          </label>
          <button class="button primary">Play</button>
        </div>
      </form>
    </div>
  </ModalDialog>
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
      text-align: left;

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
        padding: 0 0.2em 0 0.5em;
      }

      .field > span {
        padding: 0;
        white-space: nowrap;
      }
    }
  }
}
</style>
