<script setup lang="ts">
import { shallowRef, watchEffect } from 'vue'
import { LARGEST, NAMED_BOARDS, rulesFor, sizeToBoard, SMALLEST } from '#machines/tic-tac-toe/rules/boards.ts'
import { inputValue } from '#ui/input.ts'
import { describeBoard } from '../text/describe/boards.ts'
import { boardTitle } from '../text/describe/game.ts'
import { t } from '../text/dialogs.ts'
import BoardPicture from './BoardPicture.vue'

type Size = Record<'width' | 'height' | 'length', number | string>

/** The size's boxes belong to the form with the id `form`, which is not submitted while one of them is wrong. */
const { board } = defineProps<{ board: string; form: string }>()
const emit = defineEmits<{ choose: [board: string] }>()

const FIRST_CUSTOM = '7x6x4'

/** What a custom board's boxes hold, which need not be a board yet. A named board has no boxes. */
const size = shallowRef<Size>()

watchEffect(() => {
  const { width, height, length } = rulesFor(board)
  size.value = NAMED_BOARDS.some((id) => id === board) ? undefined : { width, height, length }
})

const listFields = (typed: Size): { key: keyof Size; most: number }[] => [
  { key: 'width', most: LARGEST },
  { key: 'height', most: LARGEST },
  { key: 'length', most: Math.max(Number(typed.width), Number(typed.height), SMALLEST) },
]

const fits = (typed: Size): boolean =>
  listFields(typed).every(({ key, most }) => {
    const value = Number(typed[key])
    return Number.isInteger(value) && value >= SMALLEST && value <= most
  })

function resize(typed: Size): void {
  size.value = typed
  if (fits(typed)) emit('choose', sizeToBoard([typed.width, typed.height, typed.length]))
}
</script>

<template>
  <div class="board-choice">
    <div class="pictures" role="group" :aria-label="t('setup.board')">
      <button
        v-for="id in NAMED_BOARDS"
        :key="id"
        :aria-current="id === board"
        :autofocus="id === board"
        :title="describeBoard(id)"
        @click="emit('choose', id)"
      >
        <BoardPicture :board="id" />{{ boardTitle(id) }}
      </button>
      <button
        :aria-current="size !== undefined"
        :autofocus="size !== undefined"
        :title="describeBoard('custom')"
        @click="size || emit('choose', FIRST_CUSTOM)"
      >
        <BoardPicture board="custom" />{{ t('boards.custom.title') }}
      </button>
    </div>
    <p>{{ describeBoard(board) }}</p>
    <div v-if="size" class="size">
      <label v-for="{ key, most } in listFields(size)" :key class="field">
        <span>{{ t(`boards.custom.${key}`) }}</span>
        <input
          :value="size[key]"
          :form
          class="text-box"
          type="number"
          required
          :min="SMALLEST"
          :max="most"
          @input="resize({ ...size, [key]: inputValue($event) })"
        />
      </label>
    </div>
  </div>
</template>

<style scoped>
.board-choice {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: min(0.7rem, 2.2vh);
}

.board-picture {
  width: min(3.7rem, 72%, 11vh);
  margin-block-end: 0.2rem;
}

p {
  color: var(--ink-soft);
  font-size: 0.85rem;
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;

  /* Some boards' rules take two lines here, and choosing one must not move the controls. */
  @media (width < 36em) {
    align-content: center;
    min-height: 2.4em;
  }
}

.size {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 7rem));
  align-items: end;
  justify-content: center;
  gap: 0.5rem;
}

.text-box:invalid {
  box-shadow: inset 0 0 0 0.14rem var(--danger);
}
</style>
