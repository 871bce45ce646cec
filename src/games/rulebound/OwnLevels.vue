<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import { errorMessage } from '#machines/core/errors.ts'
import { counted } from '#machines/core/plural.ts'
import { BLANK_LEVEL } from '#machines/rulebound/editor.ts'
import { toOwnLevel, checkFileSize, parseLevelFile } from '#machines/rulebound/files.ts'
import type { Summary } from '#machines/rulebound/ledger.ts'
import type { RuleboundEvent } from '#machines/rulebound/machine.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import AppIcon from '#ui/AppIcon.vue'
import { BIN, DOWNLOAD, PENCIL, UPLOAD } from '#ui/icons.ts'
import { takeFile } from '#ui/upload.ts'
import { saveLevels } from './download.ts'
import LevelCard from './LevelCard.vue'

const { summary } = defineProps<{ current: Level; summary?: Summary }>()
const emit = defineEmits<{ send: [event: RuleboundEvent] }>()

const NAMED = 20

const levels = computed(() => [...(summary?.kept.values() ?? [])])
const report = shallowRef<{ text: string; faults?: string[]; removed?: Level }>({ text: '' })
const picker = useTemplateRef('picker')
const putBack = useTemplateRef('putBack')

async function importFile(file: File): Promise<void> {
  checkFileSize(file.size)
  const entries = parseLevelFile(new Uint8Array(await file.arrayBuffer()))
  const keep = entries.flatMap((entry) => ('level' in entry ? toOwnLevel(entry.level) : []))
  const faults = entries.flatMap((entry) =>
    'fault' in entry
      ? `Level ${entry.id}${entry.name ? ` (${entry.name})` : ''} was left out. ${entry.fault}`
      : [],
  )
  if (faults.length > NAMED) faults.splice(NAMED, Infinity, `So were ${faults.length - NAMED} more.`)
  if (keep.length > 0) emit('send', { type: 'SHELVE', keep })
  report.value = { text: `Imported ${counted(keep.length, 'level')}.`, faults }
}

function importChosen(event: Event): void {
  const file = takeFile(event)
  if (!file) return
  importFile(file).catch(
    (error: unknown) =>
      (report.value = { text: '', faults: [`Nothing was imported. ${errorMessage(error)}`] }),
  )
}

function edit(level?: Level): void {
  emit('send', { type: 'EDIT' })
  if (level) emit('send', { type: 'CHANGE', change: { type: 'replace', level } })
}

function remove(level: Level): void {
  emit('send', { type: 'SHELVE', drop: [level.id] })
  report.value = { text: `Removed “${level.name}”.`, removed: level }
  void nextTick(() => putBack.value?.focus())
}

function restore(level: Level): void {
  emit('send', { type: 'SHELVE', keep: [level] })
  report.value = { text: `“${level.name}” is back.` }
}
</script>

<template>
  <section class="own-levels">
    <h3>Your levels</h3>
    <div class="own-actions">
      <button class="button primary" @click="edit()"><AppIcon :path="PENCIL" />Editor</button>
      <button class="button" @click="edit(BLANK_LEVEL)">New level</button>
      <button class="button" @click="picker?.click()"><AppIcon :path="UPLOAD" />Import levels</button>
      <button v-if="levels.length > 0" class="button" @click="saveLevels('rulebound-levels', levels)">
        <AppIcon :path="DOWNLOAD" />Export levels
      </button>
      <input ref="picker" type="file" hidden @change="importChosen" />
      <p role="status">{{ report.text }}</p>
      <button v-if="report.removed" ref="putBack" class="button" @click="restore(report.removed)">
        Put it back
      </button>
    </div>
    <div v-if="report.faults?.length" role="alert">
      <p v-for="(fault, index) in report.faults" :key="index">{{ fault }}</p>
    </div>
    <ul v-if="levels.length > 0" class="level-cards">
      <li v-for="level in levels" :key="level.id">
        <LevelCard
          :level
          :best="summary?.wins.get(level.id)?.best"
          :aria-current="level.id === current.id"
          @click="emit('send', { type: 'OPEN', level })"
        />
        <div>
          <button :aria-label="`Edit ${level.name}`" @click="edit(level)"><AppIcon :path="PENCIL" /></button>
          <button :aria-label="`Remove ${level.name}`" @click="remove(level)"><AppIcon :path="BIN" /></button>
        </div>
      </li>
    </ul>
  </section>
</template>

<style>
@layer game {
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

    li > div {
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
}
</style>
