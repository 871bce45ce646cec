<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/teacher.ts'
import { usePupils } from './useTeacher.ts'

const { snapshot, send } = usePupils()
const teachers = computed(() => snapshot.value.context.users.filter(({ role }) => role === 'teacher'))
</script>

<template>
  <ul class="records panel">
    <li>
      <h3 class="grow">{{ t('pupils.teachers') }}</h3>
      <button class="button" @click="send({ type: 'ADD_TEACHER' })">{{ t('pupils.addTeacher') }}</button>
    </li>
    <li v-for="teacher in teachers" :key="teacher.id">
      <span class="grow"
        ><bdi>{{ teacher.username }}</bdi></span
      >
      <button
        v-if="teacher.id !== snapshot.context.teacherId"
        class="button"
        :aria-label="t('pupils.removeOne', { name: teacher.username })"
        @click="send({ type: 'ASK_TO_REMOVE', users: [teacher] })"
      >
        {{ t('remove') }}
      </button>
    </li>
  </ul>
</template>
