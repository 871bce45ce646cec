<script setup lang="ts">
import { computed } from 'vue'
import { innermostStates } from '../explain/states.ts'
import type { Past } from '../host.ts'
import type { Track } from '../recorder/track.ts'
import type { ActorNode } from './useActors.ts'

const { nodes, parent, past } = defineProps<{
  nodes: ActorNode[]
  parent?: Track
  shown?: Track
  past?: Past
}>()
defineEmits<{ choose: [track: Track] }>()

const children = computed(() => nodes.filter(({ track }) => track.parent === parent))

/** A parallel chart is in many states at once, and naming one of them would mislead. */
function onlyState({ track, snapshot }: ActorNode): string | undefined {
  const states = innermostStates((track.actor && past?.snapshotOf(track.actor)) ?? snapshot)
  return states.length === 1 ? states[0] : undefined
}
</script>

<template>
  <ul v-if="children.length > 0">
    <li v-for="node in children" :key="node.track.key">
      <button
        :data-actor-id="node.track.id"
        :data-status="node.snapshot.status"
        :aria-pressed="node.track === shown"
        :class="{ stopped: node.snapshot.status !== 'active' }"
        @click="$emit('choose', node.track)"
      >
        <span>{{ node.title }}</span>
        <small v-if="onlyState(node)" lang="en">{{ onlyState(node) }}</small>
      </button>
      <ActorTree
        class="children"
        :nodes
        :parent="node.track"
        :shown
        :past
        @choose="$emit('choose', $event)"
      />
    </li>
  </ul>
</template>

<style scoped>
ul,
li {
  display: flex;
  flex: none;
  align-items: center;
}

ul {
  gap: 4px;
}

/* Where there is room for more rows, no actor is out of sight. */
@media (width >= 60rem) and (height >= 48rem) {
  ul {
    flex: 0 1 auto;
    flex-wrap: wrap;
    min-width: 0;
  }

  li {
    max-width: 100%;
  }

  button {
    flex: none;
  }
}

/* A line leads from each parent to its children, and a bracket holds them together. */
.children {
  position: relative;
  margin-inline-start: 12px;
  padding-inline-start: 5px;
  border-inline-start: 1.5px solid var(--viz-line-strong);
  border-radius: 7px;

  &::before {
    content: '';
    position: absolute;
    inset-inline-end: 100%;
    width: 12px;
    border-top: 1.5px solid var(--viz-line-strong);
  }
}

button {
  display: grid;
  place-content: center;
  min-width: 68px;
  height: max(38px, var(--viz-control));
  padding-inline: 9px;
  border: 1px solid var(--viz-line);
  border-radius: var(--viz-radius);
  background: var(--viz-raised);
  line-height: 1.2;
  text-align: center;
  white-space: nowrap;

  &:hover {
    border-color: var(--viz-line-strong);
  }

  &[aria-pressed='true'] {
    border-color: var(--viz-accent);
    background: var(--viz-accent);
    color: var(--viz-on-accent);

    @media (forced-colors: active) {
      outline: 2px solid Highlight;
    }
  }
}

.stopped {
  border-style: dashed;
}

span {
  font-weight: 600;
}

small {
  font-size: 12px;
}
</style>
