// Passes the calls of browser_test.go on to the site's workers.

async function asset(name) {
  const reply = await fetch(`assets/${name}`);
  if (!reply.ok) throw new Error(`the site has no ${name}: build it first`);
  return new Blob([await reply.blob()], { type: "text/javascript" });
}

const compiled = async (blob) => WebAssembly.compile(await blob.arrayBuffer());
const unpacked = async (name) => call("compiler", "unbrotli", await asset(name));

const setUps = {
  compiler: async () => ({ module: await compiled(await unpacked("clang")), sysroot: await unpacked("sysroot") }),
  sandbox: async () => ({}),
  interpreter: async () => ({ module: await compiled(await asset("python")), stdlib: await asset("stdlib") }),
};
const workers = {};

/** Waits for a worker's next answer. A run has its limit from when it says that it has started. */
function answer(name, limit) {
  return new Promise((resolve, reject) => {
    let timer;
    workers[name].onerror = ({ message }) => reject(message);
    workers[name].onmessage = ({ data: { kind, value } }) => {
      if (kind !== "progress") {
        clearTimeout(timer);
        (kind === "error" ? reject : resolve)(value);
      } else if (value.started) {
        clearTimeout(timer);
        timer = setTimeout(() => {
          workers[name].terminate();
          delete workers[name];
          resolve({ ending: "time" });
        }, limit);
      }
    };
  });
}

function call(name, method, value, limit) {
  workers[name].postMessage({ kind: "call", method, value });
  return answer(name, limit);
}

async function run({ worker: name, request, limit }) {
  if (!workers[name]) {
    // Pyodide does not start in a classic worker on this page.
    workers[name] = new Worker(URL.createObjectURL(await asset(name)), { type: "module" });
    await answer(name);
    await call(name, "setUp", await setUps[name]());
  }
  if (name !== "compiler") return call(name, "run", request, limit);
  const reply = await call(name, "run", { command: request }, limit);
  return reply.outcome ?? reply;
}

function revive(_, value) {
  if (typeof value?.$bytes === "string") return Uint8Array.fromBase64(value.$bytes);
  if (value?.$module) return new WebAssembly.Module(Uint8Array.fromBase64(value.$module));
  return value?.$module === null ? undefined : (value ?? undefined);
}

for (;;) {
  const next = JSON.parse(await (await fetch("call")).text(), revive);
  const reply = await run(next).then(
    (value) => ({ value }),
    (error) => ({ error: String(error) }),
  );
  const body = JSON.stringify(reply, (_, value) =>
    value instanceof Uint8Array ? { $bytes: value.toBase64() } : value,
  );
  await fetch("reply", { method: "POST", body });
}
