<script setup lang="ts">
import { computed, provide, useTemplateRef, watch } from 'vue'
import { activePaths } from '../explain/states.ts'
import type { Past } from '../host.ts'
import { SWEEP } from '../parts/icons.ts'
import { usePointerHold } from '../parts/usePointerHold.ts'
import VizButton from '../parts/VizButton.vue'
import { findMoment, type ActorSnapshot, type Track } from '../recorder/track.ts'
import { t as panelText } from '../text/panel.ts'
import { t } from '../text/system.ts'
import ActorList from './ActorList.vue'
import type { NameOf } from './names.ts'
import { buildTree, type Item } from './tree.ts'
import { TREE_VIEW } from './treeView.ts'
import type { ActorNode } from './useActors.ts'

const { nodes, shown, past, search, nameOf, dropEnded } = defineProps<{
  nodes: ActorNode[]
  nameOf: NameOf
  search: string
  /** Whether the actors are listed one under another. Otherwise they are a row. */
  isColumn: boolean
  shown?: Track
  past?: Past
  dropEnded?: () => void
}>()
const emit = defineEmits<{ choose: [track: Track] }>()

const snapshots = computed(
  () =>
    new Map(
      nodes.map(({ track, snapshot, guide }) => {
        if (!past) return [track, snapshot]
        // Only the history knows the moments that a guide has rebuilt.
        const rebuilt = guide.momentsBefore && track.actor && past.snapshotOf(track.actor)
        return [track, rebuilt ?? findMoment(track.log, past.number)?.after]
      }),
    ),
)
const snapshotOf = (track: Track): ActorSnapshot | undefined => snapshots.value.get(track)

const words = computed(() => search.toLowerCase().match(/\S+/g))

function matches(track: Track): boolean {
  const snapshot = snapshotOf(track)
  const now = snapshot ? [panelText(`actor.status.${snapshot.status}`), ...activePaths(snapshot)] : []
  const text = [nameOf(track), track.id, track.group, ...now].join(' ').toLowerCase()
  return words.value?.every((word) => text.includes(word)) ?? true
}

const { isHeld, release, listeners } = usePointerHold()
watch(() => search, release)

const items = computed<Item[]>((previous) => {
  if (isHeld.value && previous) return previous
  return buildTree([...snapshots.value.keys()], {
    statusOf: (track) => snapshotOf(track)?.status,
    shown,
    matches: words.value ? matches : undefined,
  })
})

const hasEnded = computed(() => nodes.some(({ snapshot }) => snapshot.status !== 'active'))

function clear(): void {
  dropEnded?.()
  release()
  tree.value?.querySelector('button')?.focus()
}

provide(TREE_VIEW, {
  nameOf: (track) => nameOf(track),
  snapshotOf,
  isShown: (track) => track === shown,
  isSearching: () => words.value !== null,
  choose: (track) => emit('choose', track),
})

const tree = useTemplateRef('tree')
const crashes = computed(() => items.value.reduce((sum, { crashed }) => sum + crashed, 0))

/** Scrolls only the tree. `scrollIntoView` would also scroll the page that holds the panel. */
function reveal(selector: string): void {
  const inner = [...(tree.value?.querySelectorAll(selector) ?? [])].at(-1)?.getBoundingClientRect()
  const scroller = tree.value?.closest('[data-scrolls]')
  if (!inner || !scroller) return
  const outer = scroller.getBoundingClientRect()
  scroller.scrollBy(
    Math.min(0, inner.left - outer.left) || Math.max(0, inner.right - outer.right),
    Math.min(0, inner.top - outer.top) || Math.max(0, inner.bottom - outer.bottom),
  )
}
watch([tree, () => shown], () => reveal('[aria-pressed="true"]'), { flush: 'post' })
watch([tree, crashes], () => reveal('[data-status="error"]'), { flush: 'post' })
</script>

<template>
  <div
    ref="tree"
    :class="isColumn ? 'actor-column' : 'actor-row'"
    role="group"
    :aria-label="panelText('actors')"
    v-on="listeners"
  >
    <ActorList :items />
    <p v-if="words && items.length === 0">{{ t('tree.noMatch') }}</p>
    <VizButton
      v-if="dropEnded && hasEnded"
      :icon="SWEEP"
      :label="isColumn ? undefined : t('tree.clear')"
      @click="clear"
    >
      {{ isColumn ? t('tree.clear') : '' }}
    </VizButton>
  </div>
</template>

<style scoped>
.actor-row {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  min-height: 38px;
}

[data-rows='many'] .actor-row {
  flex: 1;
  align-items: start;
  min-width: 0;
}

.actor-column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 6px;
}

p {
  padding-inline: 6px;
  color: var(--viz-ink-soft);
}
</style>
