<script setup lang="ts">
import { computed } from 'vue'
import { describeSet } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import type { LastImport } from '#machines/choices/classroom.ts'
import ConfirmDialog from './ConfirmDialog.vue'
import { useImport } from './useTeacher.ts'

const { last } = defineProps<{ last: LastImport }>()

const { snapshot, send } = useImport()
const sets = computed(() => snapshot.value.context.sets.filter(({ id }) => last.sets.includes(id)))
</script>

<template>
  <div class="stack panel">
    <h3>{{ t('import.last', { added: last.added, changed: last.changed }) }}</h3>
    <p v-for="set in sets" :key="set.id" class="dim">
      <bdi>{{ describeSet(set) }}</bdi>
    </p>
    <button class="button" @click="send({ type: 'ASK_TO_UNDO' })">{{ t('import.undo') }}</button>
  </div>
  <ConfirmDialog
    v-if="snapshot.matches({ empty: 'confirming' })"
    :title="t('import.undoTitle')"
    :text="t('import.undoText')"
    can-confirm
    @confirm="send({ type: 'CONFIRM' })"
    @cancel="send({ type: 'CANCEL' })"
  />
</template>
