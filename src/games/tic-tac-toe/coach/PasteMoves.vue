<script setup lang="ts">
import { computed, nextTick, shallowRef, useId, useTemplateRef } from 'vue'
import { t } from '../text/coach.ts'
import { boardTitle } from '../text/describe/game.ts'
import { describeRefusal } from '../text/describe/record.ts'
import {
  checkRecordSize,
  findFittingBoard,
  isCopyOf,
  readRecord,
  readSize,
  suggestBoard,
} from '#machines/tic-tac-toe/record.ts'
import { findEncoding } from '#machines/tic-tac-toe/records/sgf.ts'
import { NAMED_BOARDS } from '#machines/tic-tac-toe/rules/boards.ts'
import FileButton from '#ui/FileButton.vue'
import { inputValue } from '#ui/input.ts'
import { readText } from '#ui/readText.ts'
import { useScreens, useTicTacToe } from '../useTicTacToe.ts'

const { boardInView } = defineProps<{ boardInView: string }>()
const emit = defineEmits<{ opened: [] }>()

const OTHER_SIZE = 'other'

const { snapshot, send } = useTicTacToe()
const screens = useScreens()
const form = useTemplateRef('form')

const text = shallowRef('')
const size = shallowRef('4x4x3')
const chosenBoard = shallowRef<string>()
const suggested = computed(() => suggestBoard(text.value, boardInView))
const boards = computed(() => [...new Set([...NAMED_BOARDS, boardInView, suggested.value.board])])
const board = computed({
  get: () => (suggested.value.isOwn ? suggested.value.board : (chosenBoard.value ?? suggested.value.board)),
  set(chosen) {
    chosenBoard.value = chosen
    problem.value = undefined
  },
})

/** Why the last record was refused. If that was a file, `file` is its name. */
const problem = shallowRef<{ cause: string; file?: string }>()
const problemId = useId()
const alert = useTemplateRef('alert')

function showProblem(cause: string, file?: File): void {
  problem.value = { cause, file: file?.name }
  void nextTick(() => alert.value?.scrollIntoView({ block: 'nearest' }))
}

function refuse(error: unknown, record = '', file?: File): void {
  const cause = describeRefusal(error)
  if (!cause) throw error
  const fitting = findFittingBoard(record)
  showProblem(fitting ? `${cause} ${t('record.fitsOther', { board: boardTitle(fitting) })}` : cause, file)
}

function open(record: string, file?: File): void {
  try {
    const chosen = chosenBoard.value === OTHER_SIZE ? readSize(size.value) : chosenBoard.value
    const { round, names } = readRecord(record, chosen ?? suggestBoard(record, boardInView).board)
    const isPresent = isCopyOf(round, snapshot.value.context.round)
    if (isPresent && !snapshot.value.can({ type: 'REVIEW' })) return showProblem(t('record.live'), file)
    emit('opened')
    if (isPresent) send({ type: 'REVIEW' })
    else screens.send({ type: 'GO', address: { screen: 'pastedReview', round, names } })
  } catch (error) {
    refuse(error, record, file)
  }
}

/** A file never enters the box, so whatever was typed there outlasts its refusal. */
async function openFile(file: File): Promise<void> {
  let record: string
  try {
    checkRecordSize(file.size)
    record = await readText(file, findEncoding(await file.text()))
  } catch (error) {
    return showProblem(describeRefusal(error) ?? t('record.unreadableFile'), file)
  }
  // The dialog may have been closed while the file was being read.
  if (form.value) open(record, file)
}

/** The browser would take seconds to lay out a text that is too large to be read. */
function checkPaste(event: ClipboardEvent): void {
  try {
    checkRecordSize(event.clipboardData?.getData('text').length ?? 0)
  } catch (error) {
    event.preventDefault()
    refuse(error)
  }
}

defineExpose({ openFile })
</script>

<template>
  <form ref="form" @submit.prevent="open(text)" @input="problem = undefined">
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
        :aria-invalid="problem !== undefined && !problem.file"
        :aria-describedby="problemId"
        @input="text = inputValue($event)"
        @paste="checkPaste"
        @keydown.enter.exact.prevent="open(text)"
      />
    </label>
    <div v-if="problem" :id="problemId" ref="alert" role="alert">
      <p class="cause">
        {{
          problem.file ? t('record.fileRefused', { file: problem.file, cause: problem.cause }) : problem.cause
        }}
      </p>
      <p>{{ t('record.forms') }}</p>
    </div>
    <p v-else :id="problemId">{{ t('record.safe') }}</p>
    <div class="row">
      <label class="field">
        <span>{{ t('record.board') }}</span>
        <!-- A select's `input` event would draw the form again before `change` has stored the choice. -->
        <select
          :value="board"
          class="button"
          :disabled="suggested.isOwn"
          @change="board = inputValue($event)"
          @input.stop
        >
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
      <FileButton :label="t('record.chooseFile')" @choose="openFile" />
      <button class="button primary">{{ t('record.open') }}</button>
    </div>
  </form>
</template>
