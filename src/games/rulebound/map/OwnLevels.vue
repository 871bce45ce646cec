<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { useChild } from '#games/useChild.ts'
import { describeProblems, describeSuccess } from '../text/describe/own-levels.ts'
import { t } from '../text/game.ts'
import { BLANK_LEVEL } from '#machines/rulebound/editor.ts'
import type { NamedLevels } from '#machines/rulebound/own-levels.ts'
import AppIcon from '#ui/AppIcon.vue'
import { DOWNLOAD, PENCIL, UPLOAD } from '#ui/icons.ts'
import { takeFile } from '#ui/upload.ts'
import { saveLevels } from '../download.ts'
import { useDraft } from '../editor/useDraft.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'
import LevelSets from './LevelSets.vue'
import RemovedLevels from './RemovedLevels.vue'

defineProps<{ focusId: string }>()

const { snapshot, send, isSummaryStored } = useRulebound()
const { library, ownLevels, recoveredDrafts, removedLevels, withSolution } = useProgress()
const { load } = useDraft()
const { snapshot: changes, send: sendChange } = useChild(snapshot.value.children.ownLevels)

watch(library, () => sendChange({ type: 'LIBRARY_CHANGED' }))

const report = computed(() => changes.value.context.report)
const removal = computed(() => (report.value?.code === 'removed' ? report.value : undefined))
const problems = computed(() => (report.value ? describeProblems(report.value) : []))
const status = computed(() => {
  if (changes.value.hasTag('busy')) return t('own.working')
  if (changes.value.matches({ ready: 'changed' }) && !isSummaryStored.value) return t('own.notStored')
  return report.value && describeSuccess(report.value)
})

const exported = computed(() => [...recoveredDrafts.value, ...ownLevels.value])

function startNewLevel(): void {
  send({ type: 'EDIT' })
  load(BLANK_LEVEL)
}

const picker = useTemplateRef('picker')
function importChosenFile(event: Event): void {
  const file = takeFile(event)
  if (file) sendChange({ type: 'IMPORT', file, library: library.value })
}

// A button that removes a level or puts it back goes away when it is pressed, so the focus has to move.
const putBackButton = useTemplateRef('putBackButton')
watch(removal, () => putBackButton.value?.focus(), { flush: 'post' })

const statusLine = useTemplateRef('statusLine')
function putBack({ name, levels }: NamedLevels): void {
  sendChange({ type: 'PUT_BACK', name, levels })
  statusLine.value?.focus()
}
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
      <button
        v-if="exported.length > 0"
        class="button"
        @click="saveLevels('rulebound-levels', exported.map(withSolution))"
      >
        <AppIcon :path="DOWNLOAD" />{{ t('own.export') }}
      </button>
      <input ref="picker" type="file" hidden @change="importChosenFile" />
      <p ref="statusLine" role="status" tabindex="-1">{{ status }}</p>
      <button
        v-if="removal"
        ref="putBackButton"
        class="button"
        :title="removal.name"
        @click="putBack(removal)"
      >
        {{ t('own.putBack') }}
      </button>
    </div>
    <div v-if="problems.length > 0" role="alert">
      <p v-for="(problem, index) in problems" :key="index">{{ problem }}</p>
    </div>
    <LevelSets :focus-id @remove="sendChange({ type: 'REMOVE', ...$event })" />
    <RemovedLevels v-if="removedLevels.length > 0" :levels="removedLevels" @put-back="putBack" />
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

  [role='status'] {
    outline: none;
  }

  [role='alert'] {
    color: var(--danger);
  }
}
</style>
