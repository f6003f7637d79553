// Keeps a copy of the site for offline use. All but the page has its content's hash in its address.
// scripts/web writes RELEASE above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `fakeillusions ${scope} `; // another copy of the game may share the host
const CACHE = FAMILY + RELEASE.name;
const PATIENCE = 3000; // milliseconds to wait for a newer page

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ url) => {
    const kept = await caches.match(url);
    if (kept) await cache.put(url, kept);
    else if (RELEASE.files.includes(url))
      await cache.add(new Request(url, { cache: "force-cache" }));
  };
  await Promise.all([...RELEASE.files, ...RELEASE.fonts].map(keep));
  // The page is taken from here, since the host may already have a later one.
  await cache.put(scope, new Response(RELEASE.page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} url The host's page is preferred, so a new release shows at the next visit. */
async function page(url) {
  const kept = await caches.match(scope, { cacheName: CACHE });
  const asked = fetch(url, { cache: "no-cache", redirect: "manual" });
  if (kept === undefined) return asked;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([asked, late]).catch(() => {});
  return answer instanceof Response && answer.status < 400 ? answer : kept;
}

/** @param {Request} request */
async function file(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const answer = await fetch(request);
  if (answer.ok && RELEASE.fonts.includes(request.url.slice(scope.length))) {
    await cache.put(request, answer.clone()).catch(() => {}); // storage may be full
  }
  return answer;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  event.respondWith(path === "" || path === "index.html" ? page(request.url) : file(request));
});
