import { expect, test } from 'vitest'
import { findPlatform } from '#ui/platform.ts'

const MAC = '(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15'

test.each([
  ['ios', '(iPhone; CPU iPhone OS 17_6 like Mac OS X) FxiOS/130.0 Mobile/15E148 Safari/605.1.15', 5],
  ['ios', `${MAC} Version/17.6 Safari/605.1.15`, 5],
  ['macSafari', `${MAC} Version/17.6 Safari/605.1.15`, 0],
  ['other', `${MAC} Chrome/130.0.0.0 Safari/537.36`, 0],
  ['androidFirefox', '(Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0', 5],
  ['windowsFirefox', '(Windows NT 10.0; Win64; x64; rv:143.0) Gecko/20100101 Firefox/143.0', 0],
  ['firefox', '(Macintosh; Intel Mac OS X 10.15; rv:130.0) Gecko/20100101 Firefox/130.0', 0],
])('the steps for %s are shown to %s, unless the page is insecure', (platform, userAgent, maxTouchPoints) => {
  expect(findPlatform({ userAgent, maxTouchPoints }, true)).toBe(platform)
  expect(findPlatform({ userAgent, maxTouchPoints }, false)).toBe('insecure')
})
