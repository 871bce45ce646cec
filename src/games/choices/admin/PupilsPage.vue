<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/teacher.ts'
import ClassDialog from './ClassDialog.vue'
import ClassList from './ClassList.vue'
import ClassNameDialog from './ClassNameDialog.vue'
import { useFocusFallback } from './focus.ts'
import LoginCards from './LoginCards.vue'
import PupilsConfirmation from './PupilsConfirmation.vue'
import RequestStatus from './RequestStatus.vue'
import TeacherList from './TeacherList.vue'
import UserDialog from './UserDialog.vue'
import { useClassForm, usePupils } from './useTeacher.ts'

const { snapshot, send } = usePupils()
const { snapshot: form, send: sendToForm } = useClassForm()
useFocusFallback(snapshot)

const users = computed(() => snapshot.value.context.users)
const pupils = computed(() => users.value.filter(({ role }) => role === 'student'))
const classNames = computed(() => [...new Set(pupils.value.map(({ className }) => className))])
</script>

<template>
  <section class="stack" :aria-label="t('pages.pupils')">
    <div class="bar">
      <button class="button primary" @click="sendToForm({ type: 'OPEN' })">{{ t('pupils.newClass') }}</button>
    </div>
    <RequestStatus :status="snapshot.context" :is-busy="snapshot.hasTag('busy')" />
    <LoginCards v-if="snapshot.context.cards.length > 0" />
    <p v-if="users.length > 0 && pupils.length === 0" class="dim">{{ t('pupils.none') }}</p>
    <ClassList
      v-for="name in classNames"
      :key="name"
      :name
      :pupils="pupils.filter(({ className }) => className === name)"
    />
    <TeacherList />
    <p class="dim">{{ t('pupils.lostPassword') }}</p>
    <ClassDialog v-if="!form.hasTag('hidden')" :class-names />
    <UserDialog
      v-if="snapshot.matches({ dialog: 'naming' })"
      :class-names
      @close="send({ type: 'CANCEL' })"
    />
    <ClassNameDialog v-if="snapshot.matches({ dialog: 'namingClass' })" @close="send({ type: 'CANCEL' })" />
    <PupilsConfirmation />
  </section>
</template>
