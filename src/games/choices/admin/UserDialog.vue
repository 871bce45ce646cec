<script setup lang="ts">
import { computed, shallowRef, useId } from 'vue'
import { t as choices } from '../text/game.ts'
import { t } from '../text/teacher.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import { isAmong } from '#machines/choices/teacher/class-name.ts'
import { inputValue } from '#ui/input.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import RequestStatus from './RequestStatus.vue'
import { useUserForm } from './useTeacher.ts'

const { classNames } = defineProps<{ classNames: string[] }>()
defineEmits<{ close: [] }>()

const { snapshot, send } = useUserForm()
const { user } = snapshot.value.context
const username = shallowRef(user?.username ?? '')
const className = shallowRef(user?.className)
const classExists = computed(() => isAmong(className.value ?? '', classNames))
const password = shallowRef<string>()
const formId = useId()
</script>

<template>
  <ModalDialog
    :title="user ? t('pupils.editOne', { name: user.username }) : t('pupils.addTeacher')"
    class="desk"
    @close="$emit('close')"
  >
    <form
      :id="formId"
      class="stack"
      @submit.prevent="send({ type: 'SAVE', username, className, classExists, password })"
    >
      <label class="field">
        <span>{{ choices('login.username') }}</span>
        <input
          type="text"
          dir="auto"
          required
          autofocus
          autocomplete="off"
          :maxlength="NAME_LENGTH"
          :value="username"
          @input="username = inputValue($event)"
        />
      </label>
      <template v-if="user">
        <label class="field">
          <span>{{ t('report.class') }}</span>
          <input
            type="text"
            dir="auto"
            :required="user.className !== ''"
            :list="`${formId}-classes`"
            :maxlength="NAME_LENGTH"
            :value="className"
            @input="className = inputValue($event)"
          />
        </label>
        <datalist :id="`${formId}-classes`">
          <option v-for="name in classNames" :key="name" :value="name" />
        </datalist>
        <p class="dim">{{ t('pupils.moveNote') }}</p>
      </template>
      <label v-else class="field">
        <span>{{ choices('login.password') }}</span>
        <input type="password" required autocomplete="new-password" @input="password = inputValue($event)" />
      </label>
      <p class="dim">{{ t(user ? 'pupils.renameNote' : 'pupils.teacherNote') }}</p>
    </form>
    <template #footer>
      <RequestStatus :status="snapshot.context" :is-busy="snapshot.hasTag('busy')" />
      <button class="button primary" :form="formId">{{ t('questionForm.save') }}</button>
    </template>
  </ModalDialog>
</template>
