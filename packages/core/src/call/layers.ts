import type { Layer } from "../toolbox/options.js";

/** Runs `core` inside the layers, of which the first is the outermost. */
export function throughLayers(
  layers: readonly Layer[],
  call: Parameters<Layer>[0],
  core: (args: unknown) => Promise<unknown>,
): Promise<unknown> {
  const enter = async (depth: number, args: unknown): Promise<unknown> => {
    const layer = layers[depth];
    return layer ? layer({ ...call, args }, (changed = args) => enter(depth + 1, changed)) : core(args);
  };
  return enter(0, call.args);
}
