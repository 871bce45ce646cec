<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t as common } from '#locales/common.ts'
import { t } from '../text/friend.ts'
import AppIcon from '#ui/AppIcon.vue'
import { COPY, SHARE } from './icons.ts'
import QrCode from './QrCode.vue'
import { useSharing } from '#ui/useSharing.ts'

/** Give it a whole `url`, or a `route`, which is the part of this site's address from the `#` on. It suits a wide dialog. */
const { url, route = '' } = defineProps<{ url?: string; route?: string }>()

const link = computed(() => url ?? location.origin + location.pathname + route)
const box = useTemplateRef('box')
const { outcome, copy, share } = useSharing(box)
</script>

<template>
  <div class="share-link">
    <QrCode :text="link" />
    <div class="ways">
      <input
        ref="box"
        class="text-box"
        type="text"
        dir="ltr"
        readonly
        :aria-label="common('link.label')"
        :value="link"
        @focus="box?.select()"
      />
      <div class="buttons">
        <button v-if="share" class="button primary" autofocus @click="share">
          <AppIcon :path="SHARE" />{{ t('share.share') }}
        </button>
        <button class="button" :class="{ primary: !share }" :autofocus="!share" @click="copy">
          <AppIcon :path="COPY" />{{ t('share.copy') }}
        </button>
      </div>
      <p aria-live="polite">{{ outcome ? common(`link.${outcome}`) : t('share.scan') }}</p>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.share-link {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 1rem 1.2rem;
}

.qr-code {
  flex: none;
  width: min(12.5rem, 52vh);
}

.ways {
  display: grid;
  flex: 1 16rem;
  grid-template-columns: minmax(0, 1fr);
  gap: min(0.7rem, 2.2vh);
}

.text-box {
  text-overflow: ellipsis;
}

.buttons {
  display: flex;
  gap: 0.6rem;

  > * {
    flex: 1;
  }
}

p {
  color: var(--ink-soft);
  font-size: 0.85rem;
  text-align: center;
}
</style>
