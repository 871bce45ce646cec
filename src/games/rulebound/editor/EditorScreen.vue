<script setup lang="ts">
import { computed } from 'vue'
import { describeBrush } from '../text/describe/game.ts'
import { t } from '../text/game.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import AppIcon from '#ui/AppIcon.vue'
import { REDO, UNDO } from '#ui/icons.ts'
import { useGameKeys } from '#ui/keys.ts'
import { bindUndoKeys } from '../undoKeys.ts'
import { useRulebound } from '../useRulebound.ts'
import BrushPalette from './BrushPalette.vue'
import DraftActions from './DraftActions.vue'
import DraftFields from './DraftFields.vue'
import DraftStatus from './DraftStatus.vue'
import EditorCanvas from './EditorCanvas.vue'

const STEPS = [
  { name: 'undo', type: 'UNDO', icon: UNDO },
  { name: 'redo', type: 'REDO', icon: REDO },
] as const

const { snapshot, send } = useRulebound()
const board = computed(() => getBoard(snapshot.value.context.editor.draft))
const tool = computed(() => snapshot.value.context.tool)

useGameKeys(bindUndoKeys((type) => send({ type })))
</script>

<template>
  <div class="editor">
    <div class="editor-map">
      <EditorCanvas
        :board
        @paint="(cell, continuesStroke) => send({ type: 'PAINT', cell, continuesStroke })"
        @erase="(cell) => send({ type: 'ERASE', cell })"
      />
    </div>
    <div class="editor-side">
      <DraftActions />
      <p>
        <DraftStatus /> <strong aria-hidden="true">{{ describeBrush(tool.brush) }}</strong>
      </p>
      <BrushPalette :chosen="tool.brush" @choose="(brush) => send({ type: 'SET_TOOL', tool: { brush } })" />
      <div class="editor-row">
        <label class="stacking">
          <input
            type="checkbox"
            :checked="tool.stacks"
            @change="send({ type: 'SET_TOOL', tool: { stacks: !tool.stacks } })"
          />
          {{ t('editor.stack') }}
        </label>
        <button
          v-for="{ name, type, icon } in STEPS"
          :key="name"
          class="button"
          :aria-label="t(`action.${name}`)"
          :aria-disabled="!snapshot.can({ type })"
          data-repeats
          @click="send({ type })"
        >
          <AppIcon :path="icon" />
        </button>
      </div>
      <DraftFields />
    </div>
  </div>
</template>

<style scoped>
.editor {
  position: absolute;
  inset: calc(var(--edge) + var(--control) + 0.4rem) var(--edge) var(--edge);
  display: grid;
  grid-template: minmax(42%, 1fr) minmax(0, auto) / minmax(0, 1fr);
  gap: 0.5rem var(--edge);
  animation: appear 0.2s;

  @container stage (aspect-ratio >= 5 / 4) {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(18.5rem, 28cqw, 24rem);
  }
}

.editor-map {
  min-height: 0;
}

.editor-side {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: safe center;
  gap: clamp(0.45rem, 1.5cqh, 0.9rem);
  padding: 0.3rem;
  overflow: auto;
  scrollbar-width: thin;

  > p {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    color: var(--ink-soft);
    font-size: 0.85rem;
  }

  .editor-row {
    display: flex;
    align-items: center;
    gap: 0.4rem;

    > * {
      flex: 1;
      min-width: 0;
    }

    .button {
      padding: 0;
    }

    .stacking {
      display: flex;
      flex: 2.4;
      align-items: center;
      gap: 0.4em;
      min-height: var(--control);
    }
  }

  .stacking input {
    width: 1.1em;
    height: 1.1em;
    accent-color: var(--accent);
  }
}
</style>
