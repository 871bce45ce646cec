<script setup lang="ts">
import { computed, onMounted, useId, useTemplateRef } from 'vue'
import { useChild } from '#games/useChild.ts'
import { t as common } from '#locales/common.ts'
import { isFiltered } from '#machines/tic-tac-toe/past/filter.ts'
import AppIcon from '#ui/AppIcon.vue'
import { CLOSE, PENCIL } from '#ui/icons.ts'
import { useGameKeys } from '#ui/keys.ts'
import '#ui/modal.css'
import MatchNote from '../friend/MatchNote.vue'
import { t } from '../text/past-games.ts'
import { useScreens, useTicTacToe } from '../useTicTacToe.ts'
import NoGames from './NoGames.vue'
import PastGameFilters from './PastGameFilters.vue'
import PastGameList from './PastGameList.vue'

const { openDialog } = useTicTacToe()
const screens = useScreens()
const { snapshot, send } = useChild(() => screens.snapshot.value.children.pastGames)
const found = computed(() => snapshot.value.context.found)
const filter = computed(() => snapshot.value.context.filter)

const close = (): void => screens.send({ type: 'GO', address: { screen: 'table' } })
useGameKeys({ Escape: close })

const titleId = useId()
const controls = useTemplateRef('controls')
const closeButton = useTemplateRef('closeButton')
// After a review, the list puts the focus back on the game that was opened.
onMounted(() => snapshot.value.context.place ?? closeButton.value?.focus())

function showAll(): void {
  // The button that was pressed is about to go.
  controls.value?.querySelector('select')?.focus()
  send({ type: 'FILTER', filter: {} })
}
</script>

<template>
  <div class="modal wide past-games" role="dialog" :aria-labelledby="titleId">
    <header>
      <h2 :id="titleId">{{ t('title') }}</h2>
      <button ref="closeButton" class="button" :aria-label="common('close')" @click="close">
        <AppIcon :path="CLOSE" />
      </button>
    </header>
    <div class="modal-body">
      <div ref="controls">
        <MatchNote />
        <p v-if="screens.snapshot.value.matches({ pastGames: 'missing' })" class="missing" role="alert">
          {{ t('missing') }}
        </p>
        <template v-if="found && (found.hasGames || isFiltered(filter))">
          <PastGameFilters
            :filter
            :choices="found.choices"
            @choose="send({ type: 'FILTER', filter: $event })"
          />
          <p class="count" aria-live="polite">
            {{ found.isComplete ? t('count', { count: found.total }) : t('searching') }}
          </p>
        </template>
      </div>
      <div v-if="snapshot.matches('failed')" class="failure">
        <p role="alert">{{ t('failed') }}</p>
        <button class="button primary" @click="send({ type: 'RETRY' })">{{ common('tryAgain') }}</button>
      </div>
      <!-- The key gives each filter a list of its own, which starts at the top. -->
      <PastGameList
        v-else-if="found?.games.length"
        :key="JSON.stringify(filter)"
        :games="found.games"
        :has-more="found.total > found.games.length"
        :place="snapshot.context.place"
        @more="send({ type: 'MORE' })"
        @review="send({ type: 'CHOOSE', place: $event })"
      />
      <NoGames
        v-else-if="found?.isComplete"
        :is-filtered="found.hasGames"
        @show-all="showAll"
        @play="close"
      />
    </div>
    <footer>
      <button class="button" aria-haspopup="dialog" :aria-label="t('asText')" @click="openDialog('moves')">
        <AppIcon :path="PENCIL" /><span>{{ t('asText') }}</span>
      </button>
    </footer>
  </div>
</template>

<style>
@layer game {
  /* It looks like a dialog, but lies on the table below the tool bar, so that the menu and the panel stay in reach. */
  .past-games {
    position: absolute;
    inset: calc(var(--control) + 2 * var(--edge)) 0 calc(var(--edge) + 0.35rem);
    display: flex;
    flex-direction: column;
    width: min(42rem, 100cqw - 2 * var(--edge));
    max-height: 52rem;
    margin-block: 0 auto;
    box-shadow:
      0 0.35rem var(--surface-side),
      0.2rem 0.7rem 1.2rem -0.2rem var(--shadow);

    .missing {
      padding-bottom: 0.5rem;
      color: var(--danger);
    }

    .modal-body {
      flex: 1;
      grid-template-rows: auto minmax(0, 1fr);
      gap: 0.2rem;
      padding-block: 0;
      /* The list reaches into the padding, which WebKit takes for something to scroll to. */
      overflow-x: hidden;
    }

    > footer {
      padding-block: 0.5rem 0.8rem;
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

    /* In a short window it stands beside the tool bar, and the count and the button move up beside the title. */
    @container stage (height < 26em) and (aspect-ratio >= 5 / 4) {
      inset-block-start: var(--edge);
      inset-inline: var(--edge) calc(3 * var(--control) + 4 * var(--edge));
      width: auto;

      .count {
        position: absolute;
        inset-block-start: 0.7rem;
        inset-inline-end: calc(2.2rem + 2 * var(--control));
      }

      > footer {
        position: absolute;
        inset-block-start: min(1rem, 2.4vh);
        inset-inline-end: calc(1.7rem + var(--control));
        padding: 0;

        .button {
          padding: 0;
        }

        span {
          display: none;
        }
      }

      .modal-body {
        gap: 0.5rem;
      }
    }
  }
}
</style>
