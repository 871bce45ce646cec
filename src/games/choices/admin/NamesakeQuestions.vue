<script setup lang="ts">
import { computed, useId } from 'vue'
import { t } from '../text/teacher.ts'
import { useClassForm } from './useTeacher.ts'

const { snapshot, send } = useClassForm()
const form = computed(() => snapshot.value.context)
const unanswered = computed(() => form.value.namesakes.filter(({ id }) => !(id in form.value.isSamePupil)))
const identify = (ids: string[], isSame: boolean): void => send({ type: 'IDENTIFY', ids, isSame })
const groupId = useId()
</script>

<template>
  <section class="stack" :aria-label="t('classForm.namesakes')">
    <h3 class="warn">{{ t('classForm.namesakes') }}</h3>
    <button
      v-if="form.namesakes.length > 1"
      type="button"
      class="button"
      :aria-disabled="unanswered.length === 0"
      @click="
        identify(
          unanswered.map(({ id }) => id),
          true,
        )
      "
    >
      {{ t('classForm.allSame') }}
    </button>
    <fieldset v-for="{ id, name, username, className } in form.namesakes" :key="id" class="panel">
      <legend>
        <strong dir="auto">{{ name }}</strong>
      </legend>
      <label v-for="isSame in [true, false]" :key="String(isSame)" class="tick">
        <input
          type="radio"
          required
          :name="`${groupId}-${id}`"
          :checked="form.isSamePupil[id] === isSame"
          @change="identify([id], isSame)"
        />
        {{
          isSame
            ? t('classForm.samePupil', { username, className: className || t('pupils.noClass') })
            : t('classForm.newPupil')
        }}
      </label>
    </fieldset>
  </section>
</template>

<style scoped>
fieldset {
  min-width: 0;
  padding-block: 0.2rem;
}

legend {
  padding-inline: 0.4em;
}
</style>
