import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { newFolder } from './support.ts'

/** Makes a self-signed certificate for two loopback addresses. `ca` is what a client needs in order to trust it. */
export function makeCertificate() {
  const folder = newFolder()
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')]
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test'
  const names = 'subjectAltName=IP:127.0.0.1,IP:127.0.0.2'
  execFileSync('openssl', [...request.split(' '), '-addext', names, '-out', cert, '-keyout', key], {
    stdio: 'pipe',
  })
  return { cert, key, ca: readFileSync(cert) }
}

/** Gets JSON, or posts it if there is a body. Unlike `fetch`, this can trust a certificate and set any header. */
export async function requestJson(url, { body, headers, ca } = {}) {
  const request = (url.startsWith('https:') ? https : http).request(url, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...headers },
    ca,
    agent: false,
  })
  const [response] = await once(request.end(JSON.stringify(body)), 'response')
  return {
    status: response.statusCode,
    cookie: response.headers['set-cookie']?.[0],
    body: await json(response),
  }
}
