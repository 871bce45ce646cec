<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { describeStep, levelNote, levelTitle } from '../text/describe/game.ts'
import { t } from '../text/game.ts'
import { useLevel } from './useLevel.ts'
import { useMessage } from './useMessage.ts'

const { level, board, position, isText, goOn } = useLevel()
const message = useMessage()

/** What a screen reader says when there is no message: the latest step, or the level that has just opened. */
const commentary = shallowRef('')
watch([board, position], ([newBoard, after], [oldBoard, before]) => {
  commentary.value =
    newBoard === oldBoard
      ? describeStep(newBoard, before, after)
      : `${levelTitle(level.value)}. ${levelNote(level.value)}`
})
</script>

<template>
  <!-- The text view has the message in its own text, so there only the button is shown. -->
  <div v-show="isText ? message.next : message.text" class="puzzle-message" :class="{ won: message.next }">
    <p :class="{ unseen: isText }" aria-hidden="true">{{ message.text }}</p>
    <button v-if="message.next" class="button primary" @click="goOn">
      {{ t(`next.${message.next}`) }}<kbd aria-hidden="true">{{ t('keyName.enter') }}</kbd>
    </button>
  </div>
  <p class="unseen" role="status">{{ message.text || commentary }}</p>
</template>

<style scoped>
.puzzle-message {
  position: absolute;
  bottom: 0;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.4em 1em;
  max-width: 100%;
  padding: 0.5em 1em;
  border-radius: 1em;
  background: var(--surface);
  box-shadow:
    0 0.25em var(--surface-side),
    0.2em 0.6em 1em #0005;
  font-size: clamp(0.8rem, 3cqmin, 1.2rem);
  font-weight: 500;
  text-align: center;
  animation: placard 0.3s cubic-bezier(0.3, 1.6, 0.6, 1);

  &.won {
    padding-block: 0.7em 0.9em;
    box-shadow:
      0 0 0 0.2em var(--gold),
      0 0.25em 0 0.2em var(--gold-side),
      0.2em 0.8em 1.2em #0006;
  }

  kbd {
    font: inherit;
    font-size: max(0.7em, var(--small-text));

    @media (hover: none) {
      display: none;
    }
  }
}
</style>
