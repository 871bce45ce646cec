<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/game.ts'
import { isTestingDraft } from '#machines/rulebound/context.ts'
import { MOVE_NAMES } from '#machines/rulebound/rules/things.ts'
import AppIcon from '#ui/AppIcon.vue'
import { AGAIN, BULB, CHEVRON, GRID, PAUSE, PENCIL, PICTURE, PROMPT, REDO, UNDO } from '#ui/icons.ts'
import { useRulebound } from '../useRulebound.ts'
import { useLevel } from './useLevel.ts'
import { useMessage } from './useMessage.ts'

const TOOLS = {
  undo: { icon: UNDO, key: 'Z', type: 'UNDO' },
  redo: { icon: REDO, key: 'Y', type: 'REDO' },
  restart: { icon: AGAIN, key: 'R', type: 'RESTART' },
  hint: { icon: BULB, key: 'H', type: 'HINT' },
  picture: { icon: PICTURE, key: 'T', type: 'SWITCH_VIEW' },
  text: { icon: PROMPT, key: 'T', type: 'SWITCH_VIEW' },
  editor: { icon: PENCIL, key: undefined, type: 'EDIT' },
  levels: { icon: GRID, key: 'M', type: 'MAP' },
} as const

const PAD_KEYS = { right: 'D', down: 'S', left: 'A', up: 'W' }

const { snapshot, send } = useRulebound()
const { isText, move } = useLevel()
const message = useMessage()

const tools = computed(() => {
  const otherView = isText.value ? 'picture' : 'text'
  const wayOut = isTestingDraft(snapshot.value.context) ? 'editor' : 'levels'
  const names = ['undo', 'redo', 'restart', 'hint', otherView, wayOut] as const
  return names.map((name) => ({ ...TOOLS[name], label: t(`action.${name}`) }))
})
</script>

<template>
  <!-- A click leaves the focus on the board, so that Space still waits. -->
  <div class="puzzle-controls" @mousedown.prevent>
    <div class="puzzle-tools">
      <button
        v-for="{ label, icon, key, type } in tools"
        :key="type"
        class="button"
        :aria-disabled="!snapshot.can({ type })"
        :aria-keyshortcuts="key"
        :data-repeats="type === 'UNDO' || type === 'REDO' || undefined"
        @click="send({ type })"
      >
        <AppIcon :path="icon" />{{ label }}<kbd aria-hidden="true">{{ key }}</kbd>
      </button>
    </div>
    <div class="pad" dir="ltr" role="group" :aria-label="t('pad.label')">
      <button
        v-for="(name, quarterTurns) in MOVE_NAMES"
        :key="name"
        class="button"
        :class="{ suggested: name === message.suggested }"
        :style="{ gridArea: name }"
        :aria-label="t(`pad.${name}`)"
        data-repeats
        @click="move(name)"
      >
        <AppIcon :path="name === 'wait' ? PAUSE : CHEVRON" :style="{ rotate: `${quarterTurns * 90}deg` }" />
        <kbd aria-hidden="true" :data-key="name === 'wait' ? t('keyName.space') : PAD_KEYS[name]" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.puzzle-controls {
  --key: clamp(var(--control), 6.2cqh, 3.4rem);
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: clamp(0.4rem, 2cqh, 1.4rem);

  > div {
    display: grid;
    grid-auto-rows: var(--key);
    gap: clamp(0.25rem, 1cqh, 0.4rem) 0.25rem;
  }

  .button {
    position: relative;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    height: auto;
    padding: 0;
    font-size: clamp(var(--small-text), 1.7cqh, 0.9rem);
    line-height: 1.1;
  }

  kbd {
    position: absolute;
    top: 0.15rem;
    inset-inline-end: 0.35rem;
    color: var(--ink-soft);
    font: inherit;
    font-size: max(0.85em, var(--small-text));

    @media (hover: none) {
      display: none;
    }
  }

  .puzzle-tools {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .pad {
    grid-template-areas: '. up .' 'left wait right' '. down .';
    grid-template-columns: repeat(3, minmax(0, 1fr));

    .icon {
      font-size: 1.3em;
    }

    kbd {
      position: static;

      &::after {
        content: attr(data-key);
      }
    }
  }

  .suggested {
    --face: var(--gold);
    --side: var(--gold-side);
    --ink-soft: #2c2350;
    color: #2c2350;
  }

  @container stage (aspect-ratio >= 5 / 4) {
    grid-template-columns: 1fr;
  }
}
</style>
