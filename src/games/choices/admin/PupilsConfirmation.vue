<script setup lang="ts">
import { computed } from 'vue'
import { nameOrCount } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import ConfirmDialog from './ConfirmDialog.vue'
import { usePupils } from './useTeacher.ts'

const { snapshot, send } = usePupils()

const wording = computed(() => {
  const people = nameOrCount(snapshot.value.context.selected.map(({ username }) => username))
  return {
    closed: undefined,
    naming: undefined,
    namingClass: undefined,
    reset: { title: t('pupils.reset'), text: t('pupils.resetText', people) },
    remove: { title: t('pupils.removeTitle'), text: t('pupils.removeText', people) },
    discard: { title: t('cards.discardTitle'), text: t('cards.discardText') },
  }[snapshot.value.value.dialog]
})
</script>

<template>
  <ConfirmDialog
    v-if="wording"
    v-bind="wording"
    :can-confirm="snapshot.can({ type: 'CONFIRM' })"
    @confirm="send({ type: 'CONFIRM' })"
    @cancel="send({ type: 'CANCEL' })"
  />
</template>
