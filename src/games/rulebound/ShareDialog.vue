<script setup lang="ts">
import { formatLink } from '#machines/rulebound/files.ts'
import { withOwnId } from '#machines/rulebound/rules/level.ts'
import CopiedLink from '#ui/CopiedLink.vue'
import ModalDialog from '#ui/ModalDialog.vue'
import { saveLevels } from './download.ts'
import { useRulebound } from './useRulebound.ts'

const emit = defineEmits<{ close: [] }>()

const snapshot = useRulebound().snapshot.value
const { name, map, author, note, solution } = snapshot.matches({ screen: 'editor' })
  ? snapshot.context.desk.draft
  : snapshot.context.level
const level = withOwnId({ id: '', name, map, author, note, solution })
</script>

<template>
  <ModalDialog title="Share this level" @close="emit('close')">
    <p>
      The whole of “<bdi>{{ name }}</bdi
      >” is in the link. The file also has its solution, if it has one.
    </p>
    <CopiedLink :route="`#/rulebound?${formatLink(level)}`" />
    <template #footer>
      <button class="button" @click="saveLevels(name.trim() || 'level', [level])">Save as a file</button>
      <button class="button primary" @click="emit('close')">Done</button>
    </template>
  </ModalDialog>
</template>
