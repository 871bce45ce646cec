import { createHash } from 'node:crypto'

/** The source expressions that allow a page's own inline scripts or styles, and no others. */
function hashInline(html: string, tag: 'script' | 'style'): string[] {
  return Array.from(
    html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs')),
    ([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
  )
}

/**
 * Nothing may be fetched from, or sent to, another origin. The cursors and the font are `data:` addresses.
 * `'self'` covers the site's own `ws:` and `wss:`, in Safari since version 16. Naming those schemes would allow any host.
 */
export const contentSecurityPolicy = (html = ''): string =>
  [
    "default-src 'self'",
    ["script-src 'self'", ...hashInline(html, 'script')].join(' '),
    ["style-src 'self'", ...hashInline(html, 'style')].join(' '),
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ')

/** A header can also forbid framing, which a `meta` element cannot. */
export const policyHeader = (html?: string): Record<string, string> => ({
  'Content-Security-Policy': `${contentSecurityPolicy(html)}; frame-ancestors 'none'`,
})

/** Sent with every response. */
export const SECURITY_HEADERS = {
  ...policyHeader(),
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Referrer-Policy': 'no-referrer',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
}
