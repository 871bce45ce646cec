<script setup lang="ts">
import { computed, shallowRef, useId } from 'vue'
import { t } from '../text/coach.ts'
import { describeError } from '../text/describe/errors.ts'
import { boardTitle } from '../text/describe/game.ts'
import {
  findFittingBoard,
  isCopyOf,
  readRecord,
  readSize,
  suggestBoard,
} from '#machines/tic-tac-toe/record.ts'
import { NAMED_BOARDS } from '#machines/tic-tac-toe/rules/boards.ts'
import { inputValue } from '#ui/input.ts'
import { useScreens, useTicTacToe } from '../useTicTacToe.ts'

const { boardInView } = defineProps<{ boardInView: string }>()
const emit = defineEmits<{ opened: [] }>()

const OTHER_SIZE = 'other'

const { snapshot, send } = useTicTacToe()
const screens = useScreens()
const boards = computed(() => [...new Set([...NAMED_BOARDS, boardInView])])

const text = shallowRef('')
const size = shallowRef('4x4x3')
const chosenBoard = shallowRef<string>()
const board = computed({
  get: () => chosenBoard.value ?? suggestBoard(text.value, boardInView),
  set(chosen) {
    chosenBoard.value = chosen
    problem.value = []
  },
})

const problem = shallowRef<string[]>([])
const problemId = useId()

function describeProblem(error: unknown): string[] {
  const cause = describeError(error)
  if (!cause) throw error
  const fitting = findFittingBoard(text.value)
  return fitting ? [cause, t('record.fitsOther', { board: boardTitle(fitting) })] : [cause]
}

function open(): void {
  try {
    const id = board.value === OTHER_SIZE ? readSize(size.value) : board.value
    const round = readRecord(text.value, id)
    const isPresent = round && isCopyOf(round, snapshot.value.context.round)
    if (!round || (isPresent && !snapshot.value.can({ type: 'REVIEW' }))) {
      problem.value = [t(round ? 'record.live' : 'record.empty')]
      return
    }
    emit('opened')
    if (isPresent) send({ type: 'REVIEW' })
    else screens.send({ type: 'GO', address: { screen: 'pastedReview', round } })
  } catch (error) {
    problem.value = describeProblem(error)
  }
}
</script>

<template>
  <form @submit.prevent="open" @input="problem = []">
    <label class="field">
      <span>{{ t('record.pasted') }}</span>
      <textarea
        :value="text"
        class="text-box"
        dir="ltr"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        :placeholder="t('record.example')"
        :aria-invalid="problem.length > 0"
        :aria-describedby="problemId"
        @input="text = inputValue($event)"
        @keydown.enter.exact.prevent="open"
      />
    </label>
    <p v-if="problem.length > 0" :id="problemId" role="alert">{{ problem.join(' ') }}</p>
    <p v-else :id="problemId">{{ t('record.safe') }}</p>
    <div class="row">
      <label class="field">
        <span>{{ t('record.board') }}</span>
        <!-- A select's `input` event would draw the form again before `change` has stored the choice. -->
        <select :value="board" class="button" @change="board = inputValue($event)" @input.stop>
          <option v-for="each in boards" :key="each" :value="each">{{ boardTitle(each) }}</option>
          <option :value="OTHER_SIZE">{{ t('record.otherSize') }}</option>
        </select>
      </label>
      <label v-if="board === OTHER_SIZE" class="field">
        <span>{{ t('record.size') }}</span>
        <input
          :value="size"
          class="text-box"
          type="text"
          size="8"
          autocapitalize="off"
          @input="size = inputValue($event)"
        />
      </label>
      <button class="button primary">{{ t('record.open') }}</button>
    </div>
  </form>
</template>
