<script setup lang="ts">
import { t } from '../text/teacher.ts'
import type { User } from '#machines/choices/classroom.ts'
import NamedSentence from '#ui/NamedSentence.vue'
import { usePupils } from './useTeacher.ts'

defineProps<{ name: string; pupils: User[] }>()

const { send } = usePupils()
const reset = (users: User[]): void => send({ type: 'ASK_TO_RESET', users })
const remove = (users: User[]): void => send({ type: 'ASK_TO_REMOVE', users })
</script>

<template>
  <ul class="records panel">
    <li>
      <h3 class="grow">
        <NamedSentence
          :name="name || t('pupils.noClass')"
          :sentence="(shown) => t('pupils.heading', { name: shown, count: pupils.length })"
        />
      </h3>
      <button
        v-if="name"
        class="button"
        :aria-label="t('pupils.renameNamedClass', { name })"
        @click="send({ type: 'RENAME_CLASS', users: pupils })"
      >
        {{ t('pupils.renameClass') }}
      </button>
      <button class="button" :aria-label="t('pupils.resetAllIn', { name })" @click="reset(pupils)">
        {{ t('pupils.resetAll') }}
      </button>
      <button class="button" :aria-label="t('pupils.removeNamedClass', { name })" @click="remove(pupils)">
        {{ t('pupils.removeClass') }}
      </button>
    </li>
    <li v-for="pupil in pupils" :key="pupil.id">
      <span class="grow"
        ><bdi>{{ pupil.username }}</bdi></span
      >
      <button
        class="button"
        :aria-label="t('pupils.editOne', { name: pupil.username })"
        @click="send({ type: 'RENAME', user: pupil })"
      >
        {{ t('pupils.edit') }}
      </button>
      <button
        class="button"
        :aria-label="t('pupils.resetOne', { name: pupil.username })"
        @click="reset([pupil])"
      >
        {{ t('pupils.reset') }}
      </button>
      <button
        class="button"
        :aria-label="t('pupils.removeOne', { name: pupil.username })"
        @click="remove([pupil])"
      >
        {{ t('remove') }}
      </button>
    </li>
  </ul>
</template>
