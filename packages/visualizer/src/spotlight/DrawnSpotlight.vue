<script setup lang="ts">
import { computed } from 'vue'
import type { Box } from '../chart/layoutSource.ts'
import type { Finding } from '../check/finding.ts'
import { useMarks } from '../diagram/marks.ts'
import { rectangle, type Scene, type SceneState } from '../diagram/scene.ts'
import { isInside, useSpotlight } from './spotlight.ts'

const { scene } = defineProps<{ scene: Scene }>()
const spotlight = useSpotlight()
const { select } = useMarks()

/** A state that is folded away is marked on the one that hides it. */
const drawnFor = (path: string): SceneState | undefined =>
  scene.states.find(
    ({ state, form }) => state.path === path || (form === 'folded' && isInside(path, state.path)),
  )

const rings = computed(() => {
  const current = [spotlight.hit, spotlight.focus?.path].map((path) => path !== undefined && drawnFor(path))
  const marked = new Set([...spotlight.hits.map(drawnFor), ...current])
  return scene.states
    .filter((drawn) => marked.has(drawn))
    .map((drawn) => ({ path: drawn.state.path, box: drawn.box, isCurrent: current.includes(drawn) }))
})

function boxOf({ part, state }: Finding): Box | undefined {
  const isOnArrow = ({ id }: { id: string }): boolean => part.kind === 'transition' && id === part.id
  return scene.arrows.find(({ transitions }) => transitions.some(isOnArrow))?.label ?? drawnFor(state)?.box
}

const badges = computed(() =>
  spotlight.findings.flatMap((finding) => {
    const box = boxOf(finding)
    return box ? { finding, transform: `translate(${box[0] + box[2] + 1} ${box[1] - 1})` } : []
  }),
)
</script>

<template>
  <rect
    v-for="{ path, box, isCurrent } in rings"
    :key="path"
    :class="['ring', { current: isCurrent }]"
    :data-match="path"
    v-bind="rectangle(box, -4)"
    rx="12"
  />
  <!-- The keyboard reaches the findings through their list. -->
  <g
    v-for="({ finding, transform }, index) in badges"
    :key="index"
    class="badge"
    role="img"
    :data-finding="finding.rule"
    :transform
    @click="select(finding.part)"
  >
    <title>{{ finding.message }}</title>
    <circle r="8" />
    <path d="M0-4v4.5M0 4v.1" />
  </g>
</template>

<style scoped>
.ring {
  fill: none;
  stroke: var(--viz-accent);
  stroke-width: 2;
  stroke-dasharray: 5 3;
  pointer-events: none;
}

.current {
  stroke-width: 4;
  stroke-dasharray: none;
}

.badge {
  fill: var(--viz-no);
  stroke: var(--viz-canvas);
  cursor: pointer;

  path {
    stroke-width: 2.2;
    stroke-linecap: round;
  }
}
</style>
