<script setup lang="ts">
import { shallowRef } from 'vue'
import { t } from '../text/game.ts'
import { BLANK_LEVEL } from '#machines/rulebound/editor.ts'
import { hasUnkeptChanges } from '#machines/rulebound/library.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import { useRulebound } from '../useRulebound.ts'
import { useDraft } from './useDraft.ts'

const { send, openDialog } = useRulebound()
const { draft, original, isKept, load, keepCopy } = useDraft()

/** Says where the latest button has put earlier work. A level that Keep has replaced can be put back. */
const note = shallowRef<{ text: string; replaced?: Level }>()

function keep(): void {
  const replaced = original.value
  if (replaced && hasUnkeptChanges(draft.value, replaced))
    note.value = { text: t('editor.replaced', { name: replaced.name }), replaced }
  send({ type: 'KEEP', original: replaced })
}

function putBack(level: Level): void {
  send({ type: 'KEEP_LEVELS', levels: [level] })
  note.value = { text: t('own.restored', { name: level.name }) }
}

function startNewLevel(): void {
  if (!isKept.value && hasUnkeptChanges(draft.value, original.value))
    note.value = { text: t('editor.setAside') }
  load(BLANK_LEVEL)
}
</script>

<template>
  <div class="draft-actions">
    <h2>{{ original ? t('editor.editing', { name: original.name }) : t('editor.editingNew') }}</h2>
    <button class="button primary" @click="send({ type: 'TEST' })">{{ t('editor.test') }}</button>
    <button class="button" @click="keep">{{ t('editor.keep') }}</button>
    <button class="button" @click="openDialog('share')">{{ t('editor.share') }}</button>
    <button class="button" @click="send({ type: 'MAP' })">{{ t('action.levels') }}</button>
    <button class="button wide" @click="keepCopy">{{ t('editor.keepCopy') }}</button>
    <button class="button wide" @click="startNewLevel">{{ t('own.create') }}</button>
    <p aria-live="polite">
      <span v-if="note">{{ note.text }}</span>
      <button v-if="note?.replaced" class="button" @click="putBack(note.replaced)">
        {{ t('own.putBack') }}
      </button>
    </p>
  </div>
</template>

<style scoped>
.draft-actions {
  display: grid;
  grid-template-columns: repeat(4, auto);
  column-gap: 0.4rem;

  > .button {
    margin-top: 0.5rem;
    padding: 0 0.2em;
  }

  .wide {
    grid-column: span 2;
  }

  h2,
  p {
    grid-column: 1 / -1;
  }

  h2 {
    overflow: hidden;
    font-size: 1rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.5em;
    font-size: 0.85rem;
    overflow-wrap: anywhere;

    > * {
      margin-top: 0.5rem;
    }

    span {
      flex: 1;
    }
  }
}
</style>
