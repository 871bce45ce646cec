<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, onUpdated, useTemplateRef } from 'vue'
import { t } from '#locales/shell.ts'
import AppIcon from '#ui/AppIcon.vue'
import { hasModifier } from '#ui/keys.ts'
import { menuGroups, type MenuItem } from './menu.ts'
import { useApp } from './useApp.ts'
import type { Point } from './useMenuOpening.ts'

const props = defineProps<{ at: Point }>()
const emit = defineEmits<{ close: [] }>()

const { snapshot, send } = useApp()
const groups = computed(() => menuGroups(snapshot.value, send))

const MARGIN = 8
const menu = useTemplateRef('menu')
const opener = document.activeElement as HTMLElement | null
const buttons = (): HTMLElement[] => [...(menu.value?.querySelectorAll('button') ?? [])]

function place(): void {
  if (!menu.value) return
  const { offsetWidth, offsetHeight, style } = menu.value
  const fit = (wanted: number, room: number): string =>
    `${Math.max(MARGIN, Math.min(wanted, room - MARGIN))}px`
  style.left = fit(props.at.x, document.documentElement.clientWidth - offsetWidth)
  style.top = fit(props.at.y, innerHeight - offsetHeight)
}

function choose(item: MenuItem): void {
  emit('close')
  item.run()
}

function onKey(event: KeyboardEvent): void {
  const all = buttons()
  const now = all.indexOf(document.activeElement as HTMLElement)
  const step = {
    ArrowDown: now + 1,
    ArrowRight: now + 1,
    ArrowUp: now - 1,
    ArrowLeft: now - 1,
    Home: 0,
    End: -1,
  }[event.key]
  if (event.key === 'Escape' || event.key === 'Tab') emit('close')
  else if (step !== undefined) all.at(step % all.length)?.focus()
  else if (/^\S$/.test(event.key) && !hasModifier(event)) {
    const onwards = [...all.slice(now + 1), ...all]
    onwards.find((item) => item.innerText.toLowerCase().startsWith(event.key.toLowerCase()))?.focus()
  } else return
  event.preventDefault()
  event.stopPropagation()
}

const follow = (event: Event): void => (event.currentTarget as HTMLElement).focus()

onMounted(() => {
  place()
  buttons()[0]?.focus()
})
onUpdated(place)
onBeforeUnmount(() => opener?.focus())
useEventListener('resize', place)
useEventListener('keydown', onKey, { capture: true })
// A click outside closes the menu and does nothing else: it must not place a mark.
useEventListener(
  'click',
  (event) => {
    if (event.button !== 0 || (event.target as Element).closest('#menu')) return
    event.preventDefault()
    event.stopPropagation()
    emit('close')
  },
  { capture: true },
)
</script>

<template>
  <div id="menu" ref="menu" class="menu" role="menu" :aria-label="t('menu.title')" tabindex="0">
    <div v-for="group in groups" :key="group.label" role="group" :aria-label="group.label">
      <button
        v-for="item in group.items"
        :key="item.label"
        role="menuitem"
        :class="{ badged: item.badge }"
        :title="item.badge"
        tabindex="-1"
        @click="choose(item)"
        @pointermove="follow"
      >
        <AppIcon :path="item.icon" />{{ item.label }}
      </button>
    </div>
  </div>
</template>

<style>
@layer shell {
  .menu {
    position: fixed;
    z-index: 5;
    width: 14rem;
    max-height: calc(100dvh - 16px);
    overflow: auto;
    padding: 0.4rem;
    border-radius: 1rem;
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--surface-side),
      0.3rem 0.8rem 2rem #0006;
    cursor: default;

    > div {
      display: grid;
      grid-template-columns: repeat(var(--columns, 1), minmax(0, 1fr));
    }

    > div + div {
      margin-block-start: 0.2rem;
      padding-block-start: 0.2rem;
      border-block-start: 2px solid light-dark(#5a351024, #ffffff1f);
    }

    button {
      display: flex;
      align-items: center;
      gap: 0.65em;
      height: var(--control);
      padding: 0 0.65em;
      border-radius: 0.65rem;
      background: none;
      line-height: 1.1;
      text-align: start;
      cursor: pointer;
    }

    .badged::after {
      content: '';
      padding: 0.3rem;
      border-radius: 50%;
      background: var(--warm);
    }

    button[role]:focus {
      color: var(--on-accent);
      background: var(--accent);
      outline-color: transparent;
    }

    /* Twelve rows do not fit one above the other. */
    @media (height < 38em) {
      --columns: 2;
      width: min(24rem, 100vw - 16px);
    }
  }
}
</style>
