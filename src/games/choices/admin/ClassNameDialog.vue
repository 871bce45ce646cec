<script setup lang="ts">
import { t } from '../text/teacher.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import NameDialog from './NameDialog.vue'
import RequestStatus from './RequestStatus.vue'
import { useClassNameForm } from './useTeacher.ts'

defineEmits<{ close: [] }>()

const { snapshot, send } = useClassNameForm()
</script>

<template>
  <NameDialog
    :name="snapshot.context.name"
    :label="t('classForm.name')"
    :most-characters="NAME_LENGTH"
    @rename="send({ type: 'SAVE', newName: $event })"
    @cancel="$emit('close')"
  >
    <template #status>
      <RequestStatus :status="snapshot.context" :is-busy="snapshot.hasTag('busy')" />
    </template>
  </NameDialog>
</template>
