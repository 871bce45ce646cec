<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { t } from '#locales/rulebound.ts'
import { BLANK_LEVEL } from '#machines/rulebound/editor.ts'
import AppIcon from '#ui/AppIcon.vue'
import { BIN, DOWNLOAD, PENCIL, UPLOAD } from '#ui/icons.ts'
import { takeFile } from '#ui/upload.ts'
import { saveLevels } from '../download.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'
import LevelGrid from './LevelGrid.vue'
import { useOwnLevels } from './useOwnLevels.ts'

defineProps<{ focusId: string }>()

const { send } = useRulebound()
const { ownLevels } = useProgress()
const { report, importFile, edit, remove, restore } = useOwnLevels()

const picker = useTemplateRef('picker')
async function importChosenFile(event: Event): Promise<void> {
  const file = takeFile(event)
  if (file) await importFile(file)
}

// A removed level takes the focused button with it, so the focus moves to the button that puts it back.
const putBack = useTemplateRef('putBack')
watch(report, () => putBack.value?.focus(), { flush: 'post' })
</script>

<template>
  <section class="own-levels">
    <h3>{{ t('own.title') }}</h3>
    <div class="own-actions">
      <button class="button primary" @click="send({ type: 'EDIT' })">
        <AppIcon :path="PENCIL" />{{ t('action.editor') }}
      </button>
      <button class="button" @click="edit(BLANK_LEVEL)">{{ t('own.create') }}</button>
      <button class="button" @click="picker?.click()"><AppIcon :path="UPLOAD" />{{ t('own.import') }}</button>
      <button v-if="ownLevels.length > 0" class="button" @click="saveLevels('rulebound-levels', ownLevels)">
        <AppIcon :path="DOWNLOAD" />{{ t('own.export') }}
      </button>
      <input ref="picker" type="file" hidden @change="importChosenFile" />
      <p role="status">{{ report.text }}</p>
      <button v-if="report.removed" ref="putBack" class="button" @click="restore(report.removed)">
        {{ t('own.putBack') }}
      </button>
    </div>
    <div v-if="report.problems?.length" role="alert">
      <p v-for="(problem, index) in report.problems" :key="index">{{ problem }}</p>
    </div>
    <LevelGrid v-if="ownLevels.length > 0" v-slot="{ level }" :levels="ownLevels" :focus-id>
      <div class="level-actions">
        <button :aria-label="t('own.edit', { name: level.name })" @click="edit(level)">
          <AppIcon :path="PENCIL" />
        </button>
        <button :aria-label="t('own.remove', { name: level.name })" @click="remove(level)">
          <AppIcon :path="BIN" />
        </button>
      </div>
    </LevelGrid>
  </section>
</template>

<style scoped>
.own-levels {
  overflow-wrap: anywhere;

  .own-actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem 0.5rem;
    margin-bottom: 0.4rem;
  }

  [role='alert'] {
    color: var(--danger);
  }

  .level-actions {
    display: flex;
    margin-top: 0.3rem;

    button {
      flex: 1;
      height: 2.2rem;
      border-radius: var(--radius);
      color: var(--ink-soft);
      background: none;
      cursor: pointer;

      &:hover {
        background: var(--sunken);
      }
    }
  }
}
</style>
