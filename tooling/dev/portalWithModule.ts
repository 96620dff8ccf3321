import { z } from 'zod';

const TIMEOUT_MS = 10_000;

const portalFile = z.looseObject({ modules: z.array(z.looseObject({ name: z.string() })) });

/** A running portal's portal.json, with this module in place of its namesake or added to it. */
export async function portalWithModule(
  portal: string,
  module: { name: string; url: string },
): Promise<z.infer<typeof portalFile>> {
  const file = await fetch(`${portal}/portal.json`, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then(async (response) => portalFile.parse(await response.json()))
    .catch((cause: unknown) => {
      const advice = `Start one with \`npm start\`, or name one: npm run dev -w ${module.name} -- URL`;
      throw new Error(`No portal answers at ${portal}. ${advice}`, { cause });
    });
  const others = file.modules.filter(({ name }) => name !== module.name);
  return { ...file, modules: [...others, module] };
}
