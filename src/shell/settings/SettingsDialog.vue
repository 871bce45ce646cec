<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#locales/settings.ts'
import { t as menu } from '#locales/shell-menu.ts'
import { THEMES, type Preferences } from '#machines/app/preferences.ts'
import AppIcon from '#ui/AppIcon.vue'
import ChoiceGroup from '#ui/ChoiceGroup.vue'
import ExplainedButton from '#ui/ExplainedButton.vue'
import { DOWNLOAD, UPLOAD } from '#ui/icons.ts'
import ModalDialog from '#ui/ModalDialog.vue'
import { useApp } from '../useApp.ts'
import LanguageChoice from './LanguageChoice.vue'

defineEmits<{ close: [] }>()

const HALF_MOON = 'M21 12a9 9 0 1 0-18 0 9 9 0 0 0 18 0m-9-9v18m0-12h8m-8 6h8'
const GLOBE = 'M21 12a9 9 0 1 0-18 0 9 9 0 0 0 18 0H3m9-9q-7 9 0 18 7-9 0-18'
const SOUND_ON = 'M4 9v6h3l5 4V5L7 9zm12 0q2 3 0 6m3-9q4 6 0 12'
const SOUND_OFF = 'M4 9v6h3l5 4V5L7 9zm12 1 5 4m0-4-5 4'

const { snapshot, send } = useApp()
const preferences = computed(() => snapshot.value.context.preferences)
const prefer = (changes: Partial<Preferences>): void => send({ type: 'PREFER', preferences: changes })
</script>

<template>
  <ModalDialog :title="menu('menu.settings')" @close="$emit('close')">
    <ExplainedButton
      v-if="snapshot.can({ type: 'UPDATE' })"
      class="primary"
      :icon="UPLOAD"
      :label="t('update.label')"
      :note="t('update.note')"
      @click="send({ type: 'UPDATE' })"
    />
    <div class="settings">
      <div class="setting">
        <span aria-hidden="true"><AppIcon :path="HALF_MOON" />{{ t('theme.label') }}</span>
        <ChoiceGroup
          v-slot="{ option }"
          :label="t('theme.label')"
          :options="THEMES"
          :value="preferences.theme"
          @choose="prefer({ theme: $event })"
        >
          {{ t(`theme.${option}`) }}
        </ChoiceGroup>
      </div>
      <label class="setting">
        <span><AppIcon :path="preferences.sound ? SOUND_ON : SOUND_OFF" />{{ t('sound') }}</span>
        <input
          type="checkbox"
          role="switch"
          :checked="preferences.sound"
          @change="prefer({ sound: !preferences.sound })"
        />
      </label>
      <div class="setting">
        <span aria-hidden="true"><AppIcon :path="GLOBE" />{{ t('language.label') }}</span>
        <LanguageChoice :value="preferences.language ?? ''" @choose="prefer({ language: $event })" />
        <small>{{ t('language.note') }}</small>
      </div>
    </div>
    <ExplainedButton
      :icon="DOWNLOAD"
      :label="t('install.label')"
      :note="t(`install.${snapshot.value.install}`)"
      :aria-disabled="!snapshot.can({ type: 'INSTALL' })"
      @click="send({ type: 'INSTALL' })"
    />
  </ModalDialog>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: min(0.6rem, 1.2vh);
  padding-block-end: min(1rem, 2.6vh);
  border-block-end: 2px solid var(--sunken);
}

.setting {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem 0.6rem;
  min-height: var(--control);

  > span {
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    gap: 0.5em;
    font-weight: 500;
  }

  > :is(.choices, select) {
    width: max(58%, 10rem);
    min-width: fit-content;
  }
}

label {
  cursor: pointer;
}

small {
  width: 100%;
  color: var(--ink-soft);
  font-size: 0.8rem;
  line-height: 1.2;
}
</style>
