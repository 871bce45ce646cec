<script setup lang="ts">
import { computed, inject, reactive, shallowRef } from 'vue'
import { innermostStates } from '../explain/states.ts'
import type { Track } from '../recorder/track.ts'
import { t as panelText } from '../text/panel.ts'
import { t } from '../text/system.ts'
import ActorButton from './ActorButton.vue'
import { pickVisible, type Group, type Item } from './tree.ts'
import { TREE_VIEW, type TreeView } from './treeView.ts'

const { items, isFolded } = defineProps<{ items: Item[]; isFolded?: boolean }>()

const PAGE = 25

const view = inject(TREE_VIEW) as TreeView
const limit = shallowRef(PAGE)
const visible = computed(() => pickVisible(items, isFolded ? 0 : limit.value))

/** The groups that the person has opened or folded. The others are open only during a search. */
const chosen = reactive(new Map<string, boolean>())
const isOpen = ({ key }: Item): boolean => chosen.get(`${view.isSearching()} ${key}`) ?? view.isSearching()
const toggle = (item: Item): unknown => chosen.set(`${view.isSearching()} ${item.key}`, !isOpen(item))

function describeActor(track: Track): { name: string; detail: string; title: string } {
  const name = view.nameOf(track)
  const snapshot = view.snapshotOf(track)
  const kind = track.kind === 'machine' ? '' : t(`kind.${track.kind}`)
  if (!snapshot) return { name, detail: kind, title: `${name}: ${t('tree.unknown')}` }
  const status = panelText(`actor.status.${snapshot.status}`)
  const states = innermostStates(snapshot)
  // A parallel chart is in many states at once, and naming one of them would mislead.
  const parts =
    snapshot.status === 'active'
      ? [kind, states.length === 1 && states[0]]
      : [snapshot.status !== 'error' && kind, status]
  const title = `${name} (${track.id}): ${[panelText(`actor.kind.${track.kind}`), status, ...states].join(', ')}`
  return { name, detail: parts.filter(Boolean).join(', '), title }
}

function describeGroup({ reason, name, children, size, running, crashed }: Group): {
  name: string
  detail: string
} {
  const count = reason === 'ended' ? size : children.length
  const isMixed = reason !== 'ended' && running !== undefined && running < count
  const health = isMixed ? t('tree.running', { running, count }) : ''
  return {
    name: `${reason === 'logic' ? name : t(`tree.${reason}`)} ×${count}`,
    detail: crashed > 0 ? t('tree.crashed', { count: crashed }) : health,
  }
}
</script>

<template>
  <ul v-if="visible.length > 0">
    <li v-for="item in visible" :key="item.key">
      <ActorButton
        v-if="'track' in item"
        v-bind="describeActor(item.track)"
        :data-actor-id="item.track.id"
        :data-status="view.snapshotOf(item.track)?.status"
        :aria-pressed="view.isShown(item.track)"
        :is-chartless="item.track.kind !== 'machine'"
        :is-crashed="view.snapshotOf(item.track)?.status === 'error'"
        @click="view.choose(item.track)"
      />
      <ActorButton
        v-else
        v-bind="describeGroup(item)"
        :aria-expanded="isOpen(item)"
        :is-crashed="item.crashed > 0"
        @click="toggle(item)"
      />
      <ActorList
        v-if="item.children.length > 0"
        class="children"
        :items="item.children"
        :is-folded="'reason' in item && !isOpen(item)"
      />
    </li>
    <li v-if="!isFolded && visible.length < items.length">
      <ActorButton :name="t('tree.more', { count: items.length - visible.length })" @click="limit += PAGE" />
    </li>
  </ul>
</template>

<style scoped>
.actor-row ul,
.actor-row li {
  display: flex;
  flex: none;
  align-items: center;
}

.actor-row ul {
  gap: 4px;
}

/* Where there is room for more rows, no actor is out of sight to the side. */
[data-rows='many'] .actor-row ul {
  flex: 0 1 auto;
  flex-wrap: wrap;
  align-items: start;
  min-width: 0;
}

[data-rows='many'] .actor-row li {
  align-items: start;
  max-width: 100%;
}

/* Two branches share their rows, and each wraps within its part of the width. */
[data-rows='many'] .actor-row ul:not(:has(> :nth-child(3))) {
  flex-wrap: nowrap;

  > li:has(> ul) {
    flex: 0 1 auto;
    min-width: 0;
  }
}

/* A line leads from each parent to its children, and a bracket holds them together. */
.actor-row .children {
  position: relative;
  margin-inline-start: 8px;
  padding-inline-start: 4px;
  border-inline-start: 1.5px solid var(--viz-line-strong);
  border-radius: 7px;

  &::before {
    content: '';
    position: absolute;
    top: 19px;
    inset-inline-end: 100%;
    width: 8px;
    border-top: 1.5px solid var(--viz-line-strong);
  }
}

.actor-column .children {
  margin-inline-start: 9px;
  padding-inline-start: 3px;
  border-inline-start: 1px solid var(--viz-line);
}
</style>
