<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, shallowRef, watchEffect } from 'vue'
import type { AnyMachineSnapshot, StateValue } from 'xstate'
import type { AppActor } from '#machines/app/machine.ts'
import { activePaths } from '#machines/core/states.ts'
import type { Store } from '#storage/store.ts'
import AppIcon from '#ui/AppIcon.vue'
import { CHART, DICE, MENU } from '#ui/icons.ts'
import type { ComponentLoader } from '#ui/lazy.ts'
import LazyView from '#ui/LazyView.vue'
import { useWindowEvent } from '#ui/listen.ts'
import ProblemBar from './ProblemBar.vue'
import type { GameSession } from './session.ts'

const { app, store } = defineProps<{ app: AppActor; store: Store }>()

const snapshot = useSelector(app, (current) => current)
const session = computed(() => snapshot.value.context.session as GameSession | null)
const menuOpen = computed(() => snapshot.value.matches({ overlay: 'menu' }))

const chartShown = computed(() => snapshot.value.matches({ panel: 'shown' }))

const gameState = useSelector(
  computed(() => session.value?.actor),
  (current?: AnyMachineSnapshot) => activePaths((current?.value ?? {}) as StateValue).join(' '),
)
watchEffect(() => {
  const { dataset } = document.documentElement
  dataset.state = `${gameState.value} ${activePaths(snapshot.value.value).join(' ')}`.trim()
  dataset.theme = snapshot.value.context.preferences.theme
})

const dialog = computed((): { load: ComponentLoader; props: object } | undefined => {
  if (!snapshot.value.matches({ overlay: 'dialog' })) return undefined
  const name = snapshot.value.context.dialog
  const own = session.value?.game.dialogs[name]
  if (own) return { load: own.load, props: { actor: session.value?.actor } }
  if (name === 'games')
    return { load: () => import('./GamePicker.vue'), props: { current: session.value?.entry.id } }
  if (name === 'about') return { load: () => import('./AboutDialog.vue'), props: {} }
  return session.value
    ? { load: () => import('./StatisticsDialog.vue'), props: { session: session.value, store, app } }
    : undefined
})

const close = (): void => app.send({ type: 'CLOSE' })
const toggleChart = (): void => app.send({ type: 'TOGGLE_CHART' })
const loadChart: ComponentLoader = () => import('./ChartPanel.vue')
const reload = (): void => location.reload()

// Fetched ahead, so that the menu is there for the very next key.
const loadMenu: ComponentLoader = () => import('./ContextMenu.vue')
loadMenu().catch(() => undefined)

const menuAt = shallowRef({ x: 0, y: 0 })

/** Dialogs and text boxes keep the browser's own menu, for copy and paste. */
function openMenu(event: Event, x: number, y: number): void {
  const target = event.target as Element
  if (target.closest('dialog, textarea, [type=text], [type=password], [type=search]')) return
  event.preventDefault()
  if (target.closest('#menu')) return
  menuAt.value = { x, y }
  app.send({ type: 'OPEN_MENU' })
}

function openMenuAtTarget(event: Event): void {
  const target = (event.currentTarget instanceof Element ? event.currentTarget : event.target) as Element
  const { left, top, width, height } = target.getBoundingClientRect()
  openMenu(event, left + width / 2, top + Math.min(height + 8, height / 2 + 32))
}

useWindowEvent('contextmenu', (event) => openMenu(event, event.clientX, event.clientY))
useWindowEvent('keydown', (event) => {
  if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) openMenuAtTarget(event)
})
</script>

<template>
  <main class="shell">
    <ProblemBar
      v-if="snapshot.matches({ notice: 'showing' })"
      :problems="snapshot.context.problems"
      @dismiss="app.send({ type: 'DISMISS' })"
    />
    <div class="stage">
      <h1 class="brand">Cross<span>hatch</span></h1>
      <component
        :is="session.game.view"
        v-if="session"
        :key="session.actor.sessionId"
        :actor="session.actor"
        :summary="session.summary.value"
        :active="snapshot.matches({ overlay: 'closed' })"
        @dialog="app.send({ type: 'OPEN_DIALOG', dialog: $event })"
      />
      <div v-else-if="snapshot.matches({ game: 'failed' })" class="centred" role="alert">
        <h2>The game stopped working</h2>
        <p>{{ snapshot.context.failure }}</p>
        <p>Your results and your last move are safe.</p>
        <button class="button primary" @click="app.send({ type: 'REOPEN' })">Try again</button>
        <button class="button" @click="reload">Reload</button>
      </div>
      <div class="tools">
        <button
          v-if="snapshot.can({ type: 'UPDATE' })"
          class="button update"
          @click="app.send({ type: 'UPDATE' })"
        >
          Update ready
        </button>
        <button
          class="button games"
          aria-label="More games"
          @click="app.send({ type: 'OPEN_DIALOG', dialog: 'games' })"
        >
          <AppIcon :path="DICE" /><span>More games</span>
        </button>
        <button
          id="chart-button"
          class="button"
          aria-label="Statechart"
          :aria-expanded="chartShown"
          @click="toggleChart"
        >
          <AppIcon :path="CHART" /><span>Statechart</span>
        </button>
        <button
          class="button"
          :class="{ badged: snapshot.can({ type: 'UPDATE' }) }"
          aria-label="Menu"
          aria-haspopup="menu"
          :aria-expanded="menuOpen"
          :aria-controls="menuOpen ? 'menu' : undefined"
          @click="openMenuAtTarget"
          @keydown.down="openMenuAtTarget"
        >
          <AppIcon :path="MENU" /><span>Menu</span>
        </button>
      </div>
    </div>
    <LazyView v-if="chartShown" :load="loadChart" :app :session @close="toggleChart" @failed="toggleChart" />
    <LazyView v-if="menuOpen" :load="loadMenu" :app :session :at="menuAt" @close="close" @failed="close" />
    <LazyView
      v-if="dialog"
      :key="snapshot.context.dialog"
      :load="dialog.load"
      v-bind="dialog.props"
      @close="close"
      @failed="close"
    />
  </main>
</template>

<style>
@layer shell {
  .shell {
    display: grid;
    grid-template: 'problems' auto 'stage' 1fr / 100%;
    height: var(--visible-height, 100dvh);
  }

  .stage {
    position: relative;
    grid-area: stage;
    container: stage / size;
    overflow: clip;
    user-select: none;

    > * {
      --edge: clamp(0.45rem, 2.2cqmin, 1.4rem);
    }
  }

  .brand,
  .tools {
    position: absolute;
    top: var(--edge);
  }

  .brand {
    left: calc(var(--edge) + 0.3rem);
    font-size: clamp(1.35rem, 4cqmin, 1.9rem);
    line-height: var(--control);
    color: light-dark(#d63c26, var(--warm));

    span {
      color: light-dark(#0879a8, var(--cool));
    }
  }

  .tools {
    z-index: 3;
    right: var(--edge);
    display: flex;
    gap: clamp(0.25rem, 4cqmin - 0.6rem, 0.5rem);

    @container stage (width >= 68rem) and (aspect-ratio >= 5 / 4) {
      .games {
        position: absolute;
        inset: calc(100cqh - 2 * var(--edge) - var(--control)) 0 auto auto;
      }
    }

    .badged::after {
      content: '';
      position: absolute;
      inset: -0.2rem -0.2rem auto auto;
      padding: 0.4rem;
      border-radius: 50%;
      background: var(--warm);
    }

    .update {
      position: absolute;
      inset: calc(100% + 0.7rem) 0 auto auto;
    }

    @container stage (width < 68rem) or (aspect-ratio < 5 / 4) {
      .button {
        padding: 0;
      }

      span,
      .update {
        display: none;
      }
    }
  }
}
</style>
