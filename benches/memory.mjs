// The library does not show its WebAssembly memory, so measurements note it as the module starts.

/** @param {() => Promise<void>} init @returns {Promise<WebAssembly.Memory>} */
export async function memoryOf(init) {
  const { instantiate } = WebAssembly;
  /** @type {any} */
  let started;
  Object.assign(WebAssembly, {
    instantiate: (/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports} */ imports) => {
      started = instantiate(module, imports);
      return started;
    },
  });
  await init().finally(() => Object.assign(WebAssembly, { instantiate }));
  return (await started).exports.memory;
}
