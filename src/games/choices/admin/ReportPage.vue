<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/teacher.ts'
import { inputValue } from '#ui/input.ts'
import ConfirmDialog from './ConfirmDialog.vue'
import { useFocusFallback } from './focus.ts'
import ReportTables from './ReportTables.vue'
import RequestStatus from './RequestStatus.vue'
import { useReport } from './useTeacher.ts'

const { snapshot, send } = useReport()
useFocusFallback(snapshot)

const chosenClass = computed({
  get: () => snapshot.value.context.className,
  set: (className) => send({ type: 'CHOOSE_CLASS', className }),
})
const print = (): void => window.print()
</script>

<template>
  <section class="stack" :aria-label="t('pages.report')">
    <div class="bar">
      <label class="field">
        <span>{{ t('report.class') }}</span>
        <select :value="chosenClass" @change="chosenClass = inputValue($event)">
          <option value="">{{ t('report.allClasses') }}</option>
          <option v-for="name in snapshot.context.classNames" :key="name" :value="name">{{ name }}</option>
        </select>
      </label>
      <button class="button" @click="send({ type: 'REFRESH' })">{{ t('report.refresh') }}</button>
      <button class="button" @click="print">{{ t('report.print') }}</button>
      <button class="button" @click="send({ type: 'EXPORT' })">{{ t('report.export') }}</button>
      <button class="button" @click="send({ type: 'ASK_TO_CLEAR' })">{{ t('report.clear') }}</button>
    </div>
    <RequestStatus :status="snapshot.context" :is-busy="snapshot.hasTag('busy')" />
    <ReportTables
      v-if="snapshot.context.report"
      :report="snapshot.context.report"
      :class-name="chosenClass"
    />
    <ConfirmDialog
      v-if="snapshot.matches({ dialog: 'confirming' })"
      :title="t('report.clearTitle')"
      :text="t('report.clearText')"
      :can-confirm="snapshot.can({ type: 'CONFIRM' })"
      @confirm="send({ type: 'CONFIRM' })"
      @cancel="send({ type: 'CANCEL' })"
    />
  </section>
</template>
