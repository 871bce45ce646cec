<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '../text/game.ts'
import { BLANK_LEVEL } from '#machines/rulebound/editor.ts'
import AppIcon from '#ui/AppIcon.vue'
import { PENCIL } from '#ui/icons.ts'
import { DOWNLOAD, UPLOAD } from '#ui/toolIcons.ts'
import { takeFile } from '#ui/upload.ts'
import { saveLevels } from '../download.ts'
import { useDraft } from '../editor/useDraft.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'
import LevelSets from './LevelSets.vue'
import { useOwnLevels } from './useOwnLevels.ts'

defineProps<{ focusId: string }>()

const { send } = useRulebound()
const { ownLevels, recoveredDrafts } = useProgress()
const { load } = useDraft()
const { status, problems, removals, importFile, remove, restoreLatest } = useOwnLevels()

const exported = computed(() => [...recoveredDrafts.value, ...ownLevels.value])
const removedName = computed(() => removals.value.at(-1)?.name)

function startNewLevel(): void {
  send({ type: 'EDIT' })
  load(BLANK_LEVEL)
}

const picker = useTemplateRef('picker')
async function importChosenFile(event: Event): Promise<void> {
  const file = takeFile(event)
  if (file) await importFile(file)
}

// A removed level takes the focused button with it, so the focus moves to the button that puts it back.
const putBack = useTemplateRef('putBack')
watch(removals, () => putBack.value?.focus(), { flush: 'post' })
</script>

<template>
  <section class="own-levels">
    <h3>{{ t('own.title') }}</h3>
    <div class="own-actions">
      <button class="button primary" @click="send({ type: 'EDIT' })">
        <AppIcon :path="PENCIL" />{{ t('action.editor') }}
      </button>
      <button class="button" @click="startNewLevel">{{ t('own.create') }}</button>
      <button class="button" @click="picker?.click()"><AppIcon :path="UPLOAD" />{{ t('own.import') }}</button>
      <button v-if="exported.length > 0" class="button" @click="saveLevels('rulebound-levels', exported)">
        <AppIcon :path="DOWNLOAD" />{{ t('own.export') }}
      </button>
      <input ref="picker" type="file" hidden @change="importChosenFile" />
      <p role="status">{{ status }}</p>
      <button
        v-if="removedName !== undefined"
        ref="putBack"
        class="button"
        :title="removedName"
        @click="restoreLatest"
      >
        {{ t('own.putBack') }}
      </button>
    </div>
    <div v-if="problems.length > 0" role="alert">
      <p v-for="(problem, index) in problems" :key="index">{{ problem }}</p>
    </div>
    <LevelSets :focus-id @remove="remove" />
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
}
</style>
