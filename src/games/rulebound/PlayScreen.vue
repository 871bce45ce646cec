<script setup lang="ts">
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { describeStep, inMoves } from '#machines/rulebound/commentary.ts'
import { readPosition, formatRule } from '#machines/rulebound/engine/position.ts'
import { movesSinceRestart, currentPosition } from '#machines/rulebound/history.ts'
import type { Summary } from '#machines/rulebound/ledger.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import type { RuleboundEvent, RuleboundSnapshot } from '#machines/rulebound/machine.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import { getWord } from '#machines/rulebound/rules/things.ts'
import { useWindowEvent } from '#ui/listen.ts'
import { afterPaint } from '#ui/paint.ts'
import QuickGame from '#ui/quick/QuickGame.vue'
import BoardPicture from './BoardPicture.vue'
import { eventFor } from './keys.ts'
import { messageOf } from './message.ts'
import PlayControls from './PlayControls.vue'
import { holdStill, swipes } from './swipe.ts'
import TextView from './TextView.vue'

const { snapshot, summary, active } = defineProps<{
  snapshot: RuleboundSnapshot
  summary?: Summary
  active: boolean
}>()
const emit = defineEmits<{ send: [event: RuleboundEvent] }>()

const level = computed(() => snapshot.context.level)
const board = computed(() => getBoard(level.value))
const position = computed(() => currentPosition(snapshot.context))
const rules = computed(() => readPosition(board.value, position.value).rules)
const message = computed(() => messageOf(snapshot, summary))
const isText = computed(() => snapshot.matches({ view: 'text' }))
const moves = computed(() => movesSinceRestart(snapshot.context).length)
const best = computed(() => summary?.wins.get(level.value.id)?.best)
const note = computed(() => level.value.note ?? (level.value.author ? `By ${level.value.author}` : ''))
const heading = computed(() => {
  const number = BUILT_IN_LEVELS.findIndex(({ id }) => id === level.value.id) + 1
  return number > 0 ? `${number}. ${level.value.name}` : level.value.name
})

const caption = computed(() =>
  [heading.value, inMoves(moves.value), best.value && `best ${best.value}`].filter(Boolean).join(' | '),
)

const spoken = shallowRef('')
watch([board, position], ([now, is], [before, was]) => {
  spoken.value = now === before ? describeStep(now, was, is) : `${heading.value}. ${note.value}`
})

const field = useTemplateRef('field')
const focusBoard = (): void =>
  field.value?.querySelector<HTMLElement>('textarea, [role=application]')?.focus()
onMounted(focusBoard)
// A menu or dialog that was used with a pointer gives the keys back to the board.
watch(
  () => active,
  () => afterPaint(() => active && !document.activeElement?.matches(':focus-visible') && focusBoard()),
)
watch([isText, level], focusBoard, { flush: 'post' })

// In the capture phase, so that Down moves rather than reopens the menu whose button has the focus.
useWindowEvent(
  'keydown',
  (press) => {
    const event = active && eventFor(press)
    if (!event) return
    press.preventDefault()
    press.stopPropagation()
    if (press.repeat && !['MOVE', 'UNDO', 'REDO'].includes(event.type)) return
    emit('send', event)
    if ((press.target as Element).closest('.stage')) focusBoard()
  },
  true,
)

const swiping = swipes((move) => emit('send', { type: 'MOVE', move }))
</script>

<template>
  <QuickGame
    class="puzzle"
    :class="{ 'as-text': isText }"
    title="Rulebound"
    :heading
    :instructions="note"
    :stats="[
      { label: 'Moves', value: moves },
      { label: 'Best', value: best ?? '–' },
    ]"
  >
    <template #aside>
      <ul class="rule-list" aria-label="Rules" tabindex="0">
        <li v-for="rule in rules" :key="formatRule(rule)">
          <span v-for="(kind, place) in rule" :key="place" :style="{ color: getWord(kind).colour }">{{
            `${getWord(kind).name} `
          }}</span>
        </li>
      </ul>
    </template>
    <div
      ref="field"
      class="puzzle-field"
      :class="{ cheering: message.next }"
      v-on="swiping"
      @touchmove="holdStill"
    >
      <TextView v-if="isText" :board :position :message :note :title="caption" />
      <div
        v-else
        role="application"
        tabindex="0"
        aria-label="Board. Arrow keys move, and T shows it as text."
      >
        <BoardPicture :key="level.id" :board :position />
      </div>
    </div>
    <div v-show="message.text" class="puzzle-message" :class="{ won: message.next }">
      <p :class="{ unseen: isText }" aria-hidden="true">{{ message.text }}</p>
      <button v-if="message.next" class="button primary" @click="emit('send', { type: 'NEXT' })">
        {{ message.next }}<kbd aria-hidden="true">Enter</kbd>
      </button>
    </div>
    <p class="unseen" role="status">{{ message.text || spoken }}</p>
    <template #controls
      ><PlayControls :snapshot :suggested="message.move" @send="emit('send', $event)"
    /></template>
  </QuickGame>
</template>

<style src="./play.css" />
