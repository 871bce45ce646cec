<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '../text/friend-link.ts'
import { t as table } from '../text/table.ts'
import AppIcon from '#ui/AppIcon.vue'
import { AGAIN, LENS, UNDO } from '#ui/icons.ts'
import { afterPaint } from '#ui/paint.ts'
import { useTicTacToe } from '../useTicTacToe.ts'
import { useLinkMatch } from './useLinkMatch.ts'

const SEND = 'M21 3 3 10l7 4 4 7zM10 14l5-5'

const game = useTicTacToe()
const { snapshot, send } = useLinkMatch()

const isOver = computed(() => snapshot.value.matches({ open: 'over' }))
const mustSend = computed(() => snapshot.value.hasTag('unsent'))
const canSend = computed(() => mustSend.value || snapshot.value.hasTag('sent'))

const rematch = (): void => send({ type: 'REMATCH' })
function sendMove(): void {
  if (mustSend.value) send({ type: 'SEND' })
  if (canSend.value) game.openDialog('sendMove')
}

// After a move there is nothing more to do on the board, so the focus goes on to the next step.
const sendButton = useTemplateRef('sendButton')
watch(mustSend, (isDue) =>
  afterPaint(() => {
    if (isDue && game.isActive.value && document.activeElement?.matches('body, .stage *'))
      sendButton.value?.focus()
  }),
)
</script>

<template>
  <div class="coaching">
    <button
      class="button stacked"
      :aria-disabled="!snapshot.can({ type: 'TAKE_BACK' })"
      @click="send({ type: 'TAKE_BACK' })"
    >
      <AppIcon :path="UNDO" />{{ table('action.UNDO') }}
    </button>
    <button
      class="button stacked"
      :aria-disabled="!game.snapshot.value.can({ type: 'REVIEW' })"
      @click="game.send({ type: 'REVIEW' })"
    >
      <AppIcon :path="LENS" />{{ table('action.REVIEW') }}
    </button>
  </div>
  <div class="next-steps">
    <button
      v-if="canSend || !isOver"
      ref="sendButton"
      class="button"
      :class="{ primary: mustSend }"
      :aria-disabled="!canSend"
      aria-describedby="status"
      @click="sendMove"
    >
      <AppIcon :path="SEND" />{{ t('send') }}
    </button>
    <button v-if="isOver" class="button" :class="{ primary: !mustSend }" @click="rematch">
      <AppIcon :path="AGAIN" />{{ t('rematch') }}
    </button>
  </div>
</template>

<style scoped>
/* The table's layout sets --big, --row, --span and --gap. */
.next-steps {
  display: flex;
  gap: var(--gap);

  > .button {
    flex: auto;
    gap: 0.35em;
    height: var(--big);
    padding: 0 0.4em;
    font-size: clamp(0.75rem, var(--span) * 0.05, var(--big) * 0.34);
    font-weight: 600;
    line-height: 1.1;
  }

  /* Here all the controls share one row. */
  @container stage (aspect-ratio < 5 / 4) and (height < 36rem) {
    > .button:not(:only-child) {
      font-size: 0.75rem;
      white-space: normal;

      .icon {
        display: none;
      }
    }
  }

  @container stage (aspect-ratio >= 5 / 4) {
    flex-direction: column;
    gap: calc(var(--gap) + 0.15rem);

    > .button {
      font-size: calc(var(--span) * 0.092);
    }

    > .button + .button {
      height: var(--row);
    }
  }
}
</style>
