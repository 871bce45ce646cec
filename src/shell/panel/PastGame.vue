<script setup lang="ts">
import type { Past } from 'crosshatch-visualizer/panel'
import type { Recorder } from 'crosshatch-visualizer/recorder'
import { shallowRef, watch } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import { t } from '#locales/panel.ts'
import type { OpenGame } from '#machines/app/events.ts'
import { useApp } from '../useApp.ts'
import { appInPast, gameInPast } from './pastSnapshot.ts'
import PastView from './PastView.vue'

const { game, past, recorder } = defineProps<{ game: OpenGame; past: Past; recorder: Recorder }>()

const { actor: app, send } = useApp()

const snapshot = shallowRef<AnyMachineSnapshot>()
// A view expects one snapshot to follow from the last. The slider can jump anywhere, so each moment gets a new view.
const visits = shallowRef(0)
watch(
  () => past,
  () => {
    snapshot.value = gameInPast(game.actor, past, recorder)?.getSnapshot() as AnyMachineSnapshot | undefined
    visits.value++
  },
  { immediate: true },
)
</script>

<template>
  <PastView
    v-if="snapshot"
    :id="game.id"
    :key="visits"
    :snapshot
    :app="appInPast(app, game.actor, past)"
    :is-rebuilt="past.isRebuilt"
  />
  <p v-else class="centred">{{ t('past.unknown') }}</p>
  <div class="frame">
    <div class="banner" role="note" :aria-label="t('past.title')">
      <p>
        <strong>{{ t('past.title') }}</strong>
        <span>{{ t('past.after', { event: past.event }) }}</span>
      </p>
      <button class="button primary" @click="send({ type: 'LEAVE_PAST' })">{{ t('past.leave') }}</button>
    </div>
  </div>
</template>

<style scoped>
.frame {
  position: absolute;
  z-index: 2;
  inset: 0;
  border: 0.25rem solid var(--gold);
  background: color-mix(in srgb, var(--gold) 9%, transparent);
  pointer-events: none;
}

/* It takes the title's place, and stops short of the three buttons of the tool bar. */
.banner {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.1rem 0.8rem;
  inline-size: fit-content;
  max-inline-size: calc(100% - 3 * var(--control) - 2 * var(--edge) - 0.5rem);
  padding-block: 0 0.45rem;
  padding-inline: 0.4rem 0.6rem;
  border-end-end-radius: var(--radius);
  background: var(--gold);
  color: #2c2350;
  font-size: 0.85rem;
  pointer-events: auto;

  @media (forced-colors: active) {
    border: 1px solid;
  }
}

.banner p {
  min-inline-size: 0;
  margin: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

span {
  margin-inline-start: 0.4em;
}

.button {
  --control: 1.6rem;
  padding-block: 0;
  padding-inline: 0.6em;
  font-size: inherit;
}
</style>
