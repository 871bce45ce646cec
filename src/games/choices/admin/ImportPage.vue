<script setup lang="ts">
import { t } from '../text/teacher.ts'
import FileButton from '#ui/FileButton.vue'
import { useFocusFallback } from './focus.ts'
import ImportPreview from './ImportPreview.vue'
import LastImport from './LastImport.vue'
import RequestStatus from './RequestStatus.vue'
import { useImport } from './useTeacher.ts'

const { snapshot, send } = useImport()
useFocusFallback(snapshot)
</script>

<template>
  <section class="stack" :aria-label="t('pages.import')">
    <p v-if="!snapshot.context.preview" class="formats">{{ t('import.formats') }}</p>
    <div class="bar">
      <FileButton
        :label="t('import.chooseFile')"
        :is-main="!snapshot.context.preview"
        @choose="send({ type: 'READ', file: $event })"
      />
    </div>
    <RequestStatus :status="snapshot.context" :is-busy="snapshot.hasTag('busy')" />
    <ImportPreview v-if="snapshot.context.preview" :preview="snapshot.context.preview" />
    <LastImport
      v-else-if="snapshot.matches('empty') && snapshot.context.lastImport"
      :last="snapshot.context.lastImport"
    />
  </section>
</template>

<style scoped>
.formats {
  max-width: 44em;
}
</style>
