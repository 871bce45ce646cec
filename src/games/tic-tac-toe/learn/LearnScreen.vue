<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t as lessons } from '../text/lessons.ts'
import { classic } from '#machines/tic-tac-toe/rules/boards.ts'
import { useGameKeys } from '#ui/keys.ts'
import GameBoard from '../board/GameBoard.vue'
import PuzzleActions from '../puzzle/PuzzleActions.vue'
import PuzzleBoard from '../puzzle/PuzzleBoard.vue'
import PuzzleScreen from '../puzzle/PuzzleScreen.vue'
import StorageAlert from '../puzzle/StorageAlert.vue'
import { useScreens } from '../useTicTacToe.ts'
import { listActions } from './actions.ts'
import { findScene, markOf, toNotes } from './board.ts'
import LessonHeader from './LessonHeader.vue'
import LessonLearnt from './LessonLearnt.vue'
import LessonPath from './LessonPath.vue'
import LessonStatus from './LessonStatus.vue'
import TeacherPointer from './TeacherPointer.vue'
import { useLearn } from './useLearn.ts'

const { snapshot, send } = useLearn()
const screens = useScreens()

const close = (): void => screens.send({ type: 'BACK' })
useGameKeys({ Escape: close })

const scene = computed(() => findScene(snapshot.value))
const isShowing = computed(() => snapshot.value.matches({ open: { lesson: 'showing' } }))
const isYourTurn = computed(() => snapshot.value.matches({ open: { lesson: 'yourTurn' } }))

// The focus waits on Skip while the teacher shows, and then goes to the board, unless the player has taken it elsewhere.
const board = useTemplateRef('board')
const actions = useTemplateRef('actions')
watch(
  [isShowing, actions],
  ([showing]) => {
    if (showing) actions.value?.focus(-1)
    else if (actions.value?.hasFocus()) board.value?.focus()
  },
  { flush: 'post' },
)
</script>

<template>
  <PuzzleScreen
    :label="lessons('title')"
    :is-ready="snapshot.matches('open')"
    :is-celebrating="snapshot.hasTag('over')"
  >
    <template #header><LessonHeader @close="close" /></template>
    <template #speech><LessonStatus /></template>
    <LessonLearnt v-if="snapshot.hasTag('over')" @close="close" />
    <PuzzleBoard
      v-else
      ref="board"
      class="lesson-board"
      :view="GameBoard"
      :board="classic.id"
      :first="markOf(0, scene)"
      :moves="scene.moves"
      :notes="toNotes(snapshot, scene)"
      :is-your-turn
      @send="send"
    >
      <TeacherPointer v-if="isShowing || scene.pointed !== undefined" :square="scene.pointed" />
    </PuzzleBoard>
    <template #progress>
      <StorageAlert v-if="snapshot.matches({ open: { storage: 'failing' } })" />
      <LessonPath />
    </template>
    <template #buttons>
      <PuzzleActions ref="actions" :actions="listActions(snapshot)" :snapshot @send="send" />
    </template>
  </PuzzleScreen>
</template>

<style>
@layer game {
  /* A mark that might be played is small and faint, so that a child does not take it for one that has been. */
  .lesson-board .tile .ghost.mark {
    scale: 0.6;
    opacity: 0.45;
    animation: swell 0.6s ease-in-out 6 alternate;
  }

  @keyframes swell {
    to {
      scale: 0.75;
    }
  }

  /* The drawing says all that a square's note does, and the words would lie across it. */
  .lesson-board .note {
    visibility: hidden;
  }

  /* For a child who does not know what to do, Hint begins to wave. */
  .puzzle-screen:has(.lesson-board.ready) .buttons .button[aria-disabled='false']:first-child .icon {
    animation: wave-bulb 0.5s 10s ease-in-out infinite alternate;
  }

  @keyframes wave-bulb {
    to {
      color: var(--warm);
      scale: 1.5;
      rotate: -12deg;
    }
  }

  /* The board glows in the learner's colour while it waits for a move. */
  .lesson-board.ready::before {
    content: '';
    position: absolute;
    inset: 0;
    border: max(3px, 0.035em) solid var(--warm);
    border-radius: inherit;
    animation: appear 0.7s ease-in-out 5 alternate;
  }
}
</style>
