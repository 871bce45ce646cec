<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { inMoves } from '#machines/rulebound/commentary.ts'
import { NAME_LENGTH, type Brush, type Change, type Desk } from '#machines/rulebound/editor.ts'
import type { Summary } from '#machines/rulebound/ledger.ts'
import type { RuleboundEvent } from '#machines/rulebound/machine.ts'
import { getBoard, withOwnId } from '#machines/rulebound/rules/level.ts'
import { isWord, MAX_SIDE, kindName, PLACEABLE } from '#machines/rulebound/rules/things.ts'
import AppIcon from '#ui/AppIcon.vue'
import { AGAIN, CUT, ERASER, REDO, UNDO } from '#ui/icons.ts'
import { useWindowEvent } from '#ui/listen.ts'
import { brush, stacks } from './brush.ts'
import EditorCanvas from './EditorCanvas.vue'
import { eventFor } from './keys.ts'
import ThingIcon from './ThingIcon.vue'

const { desk, summary, active } = defineProps<{ desk: Desk; summary?: Summary; active: boolean }>()
const emit = defineEmits<{ send: [event: RuleboundEvent]; share: [] }>()

const TOOLS = { erase: ['Erase', ERASER], turn: ['Turn', AGAIN], cut: ['Cut out', CUT] } as const
const BRUSHES: Brush[] = ['erase', 'turn', 'cut', ...PLACEABLE]
const labelOf = (brush: Brush): string =>
  typeof brush === 'string' ? TOOLS[brush][0] : `${isWord(brush) ? 'Word' : 'Object'} ${kindName(brush)}`

const screen = useTemplateRef('screen')
onMounted(() => screen.value?.querySelector<HTMLElement>('[role=application]')?.focus())

const board = computed(() => getBoard(desk.draft))
const change = (change: Change): void => emit('send', { type: 'CHANGE', change })
const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement

function resize(side: 'width' | 'height', event: Event): void {
  const { width, height } = board.value
  const input = inputOf(event)
  if (input.reportValidity()) change({ type: 'resize', width, height, [side]: input.valueAsNumber })
}

const standing = computed(() => {
  const { id, name, map, solution } = desk.draft
  const kept = summary?.kept.get(id)
  const isKept = kept?.name === name.trim() && kept.map.join() === map.join()
  const moves = solution?.length ?? summary?.wins.get(withOwnId(desk.draft).id)?.best
  return `${moves ? `Won in ${inMoves(moves)}` : 'Not won yet'}. ${isKept ? 'Kept in your levels' : 'Not kept yet'}.`
})

useWindowEvent('keydown', (press) => {
  const type = active && eventFor(press)?.type
  if (type === 'UNDO' || type === 'REDO') change({ type: type === 'UNDO' ? 'undo' : 'redo' })
})
</script>

<template>
  <div ref="screen" class="editor">
    <h2 class="unseen">Level editor</h2>
    <div class="editor-map">
      <EditorCanvas
        :board
        @paint="(cell, continuesStroke) => change({ type: 'paint', cell, brush, stacks, continuesStroke })"
        @erase="change({ type: 'paint', cell: $event, brush: 'erase' })"
      />
    </div>
    <div class="editor-side">
      <div class="editor-row">
        <button class="button primary" @click="emit('send', { type: 'TEST' })">Test</button>
        <button class="button" @click="emit('send', { type: 'KEEP' })">Keep</button>
        <button class="button" @click="emit('share')">Share</button>
        <button class="button" @click="emit('send', { type: 'MAP' })">Levels</button>
      </div>
      <p>
        <span role="status">{{ standing }}</span> <strong aria-hidden="true">{{ labelOf(brush) }}</strong>
      </p>
      <div class="palette" role="radiogroup" aria-label="Brush">
        <label v-for="each in BRUSHES" :key="each" :title="labelOf(each)">
          <input
            type="radio"
            name="brush"
            :aria-label="labelOf(each)"
            :checked="each === brush"
            @change="brush = each"
          />
          <AppIcon v-if="typeof each === 'string'" :path="TOOLS[each][1]" />
          <ThingIcon v-else :kind="each" />
        </label>
      </div>
      <div class="editor-row">
        <label class="stacking"
          ><input type="checkbox" :checked="stacks" @change="stacks = inputOf($event).checked" /> Stack
          things</label
        >
        <button
          class="button"
          aria-label="Undo"
          :aria-disabled="desk.past.length === 0"
          @click="change({ type: 'undo' })"
        >
          <AppIcon :path="UNDO" />
        </button>
        <button
          class="button"
          aria-label="Redo"
          :aria-disabled="desk.future.length === 0"
          @click="change({ type: 'redo' })"
        >
          <AppIcon :path="REDO" />
        </button>
      </div>
      <div class="editor-row">
        <label class="field name">
          <span>Name</span>
          <input
            type="text"
            dir="auto"
            :maxlength="NAME_LENGTH"
            :value="desk.draft.name"
            @input="change({ type: 'rename', name: inputOf($event).value })"
          />
        </label>
        <label v-for="side in ['width', 'height'] as const" :key="side" class="field">
          <span>{{ side === 'width' ? 'Width' : 'Height' }}</span>
          <input
            type="number"
            required
            min="1"
            :max="MAX_SIDE"
            :value="board[side]"
            @change="resize(side, $event)"
          />
        </label>
      </div>
    </div>
  </div>
</template>

<style src="./editor.css" />
