<script setup lang="ts">
import { computed } from 'vue'
import { describeSet } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import { SET_NAME_LENGTH } from '#machines/choices/classroom.ts'
import type { SetChange } from '#machines/choices/teacher/sets.ts'
import ClassSetsPanel from './ClassSetsPanel.vue'
import ConfirmDialog from './ConfirmDialog.vue'
import { useFocusFallback } from './focus.ts'
import NameDialog from './NameDialog.vue'
import RequestStatus from './RequestStatus.vue'
import { useSets } from './useTeacher.ts'

const { snapshot, send } = useSets()
useFocusFallback(snapshot)

const list = computed(() => snapshot.value.context.list)
const selected = computed(() => snapshot.value.context.selected)
const change = (change: SetChange): void => send({ type: 'CHANGE', change })
</script>

<template>
  <section class="stack" :aria-label="t('pages.sets')">
    <p class="dim">{{ t('sets.introduction') }}</p>
    <RequestStatus :status="snapshot.context" :is-busy="snapshot.hasTag('busy')" />
    <template v-if="list">
      <h3>{{ t('sets.whoPlays') }}</h3>
      <div class="classes">
        <ClassSetsPanel
          v-for="choice in list.classes"
          :key="choice.name"
          :choice
          :sets="list.sets"
          @choose="change({ kind: 'choose', choice: $event, basedOn: choice.sets })"
        />
      </div>
      <h3>{{ t('pages.sets') }}</h3>
      <ul class="records">
        <li v-for="set in list.sets" :key="set.id">
          <span class="grow">
            <bdi>{{ describeSet(set) }}</bdi>
            <small class="dim count">{{ t('sets.count', set) }}</small>
          </span>
          <button
            class="button"
            :aria-label="t('renameOne', { name: describeSet(set) })"
            @click="send({ type: 'ASK_TO_RENAME', set })"
          >
            {{ t('rename') }}
          </button>
          <button
            class="button"
            :aria-label="t('questions.deleteOne', { id: describeSet(set) })"
            @click="send({ type: 'ASK_TO_DELETE', set })"
          >
            {{ t('questions.delete') }}
          </button>
        </li>
      </ul>
    </template>
    <template v-if="selected">
      <NameDialog
        v-if="snapshot.matches({ dialog: 'renaming' })"
        :name="describeSet(selected)"
        :label="t('sets.name')"
        :most-characters="SET_NAME_LENGTH"
        @rename="change({ kind: 'rename', set: selected, name: $event })"
        @cancel="send({ type: 'CANCEL' })"
      />
      <ConfirmDialog
        v-if="snapshot.matches({ dialog: 'confirming' })"
        :title="t('sets.deleteTitle', selected)"
        :text="t('sets.deleteText', { name: describeSet(selected), count: selected.count })"
        can-confirm
        @confirm="change({ kind: 'delete', set: selected })"
        @cancel="send({ type: 'CANCEL' })"
      />
    </template>
  </section>
</template>

<style scoped>
.classes {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
  gap: 0.8rem;
}

.count {
  display: block;
}
</style>
