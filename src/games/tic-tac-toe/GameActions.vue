<script lang="ts">
/** A match with a friend has its own actions, which take the place of the coach's and of Play again. */
const MATCH_ACTIONS = {
  live: defineAsyncComponent(() => import('./friend/LiveActions.vue')),
  link: defineAsyncComponent(() => import('./friend/LinkActions.vue')),
}
</script>

<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { t as common } from '#locales/common.ts'
import { t } from './text/table.ts'
import AppIcon from '#ui/AppIcon.vue'
import { BULB, LENS, REDO, UNDO } from '#ui/icons.ts'
import { useRestore } from '#ui/restore.ts'
import ResultActions from './table/ResultActions.vue'
import { useMatch, useSeat, useTicTacToe } from './useTicTacToe.ts'

const { snapshot, send } = useTicTacToe()
const { hasFailed, retry } = useSeat()

const TOOLS = ['UNDO', 'REDO', 'HINT', 'REVIEW'] as const
const ICONS = { UNDO, REDO, HINT: BULB, REVIEW: LENS }
const match = useMatch()
const isOver = computed(() => snapshot.value.hasTag('over'))

// Straight after New game there is no move to take back, and Undo brings back the game before.
const { canRestore, restore } = useRestore()
const restores = (type: keyof typeof ICONS): boolean => type === 'UNDO' && canRestore.value

// Each is a value of its own, so that a move which changes none of them does not draw the buttons again.
const tools = TOOLS.map((type) => ({
  type,
  isEnabled: computed(() => restores(type) || snapshot.value.can({ type })),
}))
</script>

<template>
  <div v-if="match.kind !== 'here'" class="actions">
    <component :is="MATCH_ACTIONS[match.kind]" :key="match.players.X.id" />
  </div>
  <!-- Undo and Redo never move, so that one click too many cannot land on a button that clears the board. -->
  <div v-else class="actions">
    <div class="coaching coach">
      <button
        v-for="{ type, isEnabled } in tools"
        :key="type"
        class="button stacked"
        :class="{ hint: type === 'HINT' }"
        :data-repeats="type === 'UNDO' || type === 'REDO' || undefined"
        :aria-label="t(`action.${type}`)"
        :aria-disabled="!isEnabled.value"
        @click="restores(type) ? restore() : send({ type })"
      >
        <AppIcon :path="ICONS[type]" />{{ t(`action.${type}`) }}
      </button>
    </div>
    <ResultActions v-if="isOver" />
    <button v-else-if="hasFailed" class="button primary" @click="retry">{{ common('tryAgain') }}</button>
  </div>
</template>

<style>
@layer game {
  .match .actions {
    contain: size layout;
    will-change: transform;

    .coaching {
      display: flex;
      gap: var(--gap);

      > * {
        flex: 1;
        height: var(--row);
      }
    }

    /* Here all the controls share one row. Hint has no use after a game, and gives its room to the result's buttons. */
    @container stage (aspect-ratio < 5 / 4) and (height < 36rem) {
      .coach {
        flex: auto;

        > * {
          flex: 1 0 3rem;
        }

        > [data-repeats] {
          flex-grow: 0;
        }

        &:not(:only-child) {
          flex: none;

          > * {
            width: 3rem;
          }

          .hint {
            display: none;
          }
        }
      }
    }

    /* Beside the board the coach's buttons stand two by two. */
    @container stage (aspect-ratio >= 5 / 4) {
      .coach {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        row-gap: calc(var(--gap) + 0.15rem);

        .stacked {
          font-size: max(0.75rem, var(--row) * 0.28);
          letter-spacing: 0;
        }
      }
    }

    /* An icon above its label, which takes a second line in a language with longer words. */
    .stacked {
      flex-direction: column;
      gap: 0;
      padding: 0;
      font-size: max(0.75rem, var(--row) * 0.25);
      line-height: 1.15;
      letter-spacing: -0.04em;
      white-space: normal;
      overflow-wrap: anywhere;

      .icon {
        font-size: 1.25em;
      }
    }
  }
}
</style>
