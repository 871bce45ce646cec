<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from './text/game.ts'
import { describeFailure } from './text/describe/failures.ts'
import TitleBanner from './TitleBanner.vue'
import { useChoices } from './useChoices.ts'

const { snapshot, send } = useChoices()
const failure = computed(() => snapshot.value.context.failure)
// A proxy can hide plain http from the server, but not from the browser.
const isForPupilsOnly = computed(() => snapshot.value.context.session?.refusesTeachers ?? !isSecureContext)

const username = useTemplateRef('username')
const password = useTemplateRef('password')
onMounted(() => username.value?.focus())

function logIn(): void {
  const credentials = { username: username.value?.value ?? '', password: password.value?.value ?? '' }
  send({ type: 'LOG_IN', credentials })
  password.value?.select()
}
</script>

<template>
  <form class="screen narrow" :aria-label="t('login.title')" autocomplete="off" @submit.prevent="logIn">
    <TitleBanner />
    <p v-if="!snapshot.context.session?.hasTeacher" class="warn">
      {{ t('login.noTeacher') }}
    </p>
    <p v-if="isForPupilsOnly" id="pupils-only" class="warn">
      {{ t('login.pupilsOnly') }}
    </p>
    <label class="entry">
      <span>{{ t('login.username') }}</span>
      <input
        ref="username"
        type="text"
        required
        dir="auto"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
      />
    </label>
    <label class="entry">
      <span>{{ t('login.password') }}</span>
      <input
        ref="password"
        type="password"
        required
        :aria-describedby="isForPupilsOnly ? 'pupils-only' : undefined"
      />
    </label>
    <button class="key main" :aria-disabled="snapshot.matches({ login: 'checking' })">
      {{ t('login.title') }}
    </button>
    <p v-if="failure" class="bad" role="alert">
      {{ describeFailure(failure) }}
    </p>
  </form>
</template>
