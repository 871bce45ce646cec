<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t as common } from '#locales/common.ts'
import { t } from '../text/past-games.ts'
import { isFiltered } from '#machines/tic-tac-toe/past/filter.ts'
import { toGameState, type PastGame } from '#machines/tic-tac-toe/past/game.ts'
import type { Place } from '#machines/tic-tac-toe/past/machine.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useTicTacToe } from '../useTicTacToe.ts'
import NoGames from './NoGames.vue'
import PastGameFilters from './PastGameFilters.vue'
import PastGameList from './PastGameList.vue'
import { usePastGames } from './usePastGames.ts'

const emit = defineEmits<{ close: [] }>()

const { send } = useTicTacToe()
const { list, tellList } = usePastGames()
const found = computed(() => list.value.context.found)
const filter = computed(() => list.value.context.filter)
const controls = useTemplateRef('controls')

function review(game: PastGame, place: Place): void {
  tellList({ type: 'REVIEW', place })
  emit('close')
  send({ type: 'REVIEW', game: toGameState(game) })
}

function showAll(): void {
  // The button that was pressed is about to go.
  controls.value?.querySelector('select')?.focus()
  tellList({ type: 'FILTER', filter: {} })
}
</script>

<template>
  <ModalDialog :title="t('title')" wide class="past-games" @close="emit('close')">
    <div ref="controls">
      <template v-if="found && (found.hasGames || isFiltered(filter))">
        <PastGameFilters
          :filter
          :choices="found.choices"
          @choose="tellList({ type: 'FILTER', filter: $event })"
        />
        <p class="count" aria-live="polite">
          {{ found.isComplete ? t('count', { count: found.total }) : t('searching') }}
        </p>
      </template>
    </div>
    <div v-if="list.matches({ open: 'failed' })" class="failure">
      <p role="alert">{{ t('failed') }}</p>
      <button class="button primary" @click="tellList({ type: 'RETRY' })">{{ common('tryAgain') }}</button>
    </div>
    <!-- The key gives each filter a list of its own, which starts at the top. -->
    <PastGameList
      v-else-if="found?.games.length"
      :key="JSON.stringify(filter)"
      :games="found.games"
      :has-more="found.total > found.games.length"
      :place="list.context.place"
      @more="tellList({ type: 'MORE' })"
      @review="review"
    />
    <NoGames
      v-else-if="found?.isComplete"
      :is-filtered="found.hasGames"
      @show-all="showAll"
      @play="emit('close')"
    />
  </ModalDialog>
</template>

<style>
@layer game {
  /* The height is fixed, so that the filters stay under the pointer as the list changes. */
  .past-games {
    height: 46rem;

    .modal-body {
      flex: 1;
      grid-template-rows: auto minmax(0, 1fr);
      gap: 0.2rem;
      padding-block: 0;
    }

    .count {
      padding: 0.7rem 0.3rem 0;
      color: var(--ink-soft);
      font-size: 0.85rem;
    }

    .failure {
      display: grid;
      place-content: center;
      justify-items: center;
      gap: 1rem;
      text-align: center;
    }

    /* In a short window the count moves up beside the title, which leaves room for one more game. */
    @media (height < 26em) {
      .count {
        position: absolute;
        inset-block-start: 0.7rem;
        inset-inline-end: 4.6rem;
      }

      .modal-body {
        gap: 0.5rem;
      }
    }
  }
}
</style>
