const PARENT_CHECK_MS = 500;

/** Resolves on SIGTERM or SIGINT, and when the `npm start` or `npm run` that this process belongs to is killed. */
export function stopRequested(): Promise<unknown> {
  return new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
    // Our scripts `exec`, so npm is the parent. Whoever else starts the command may mean it to outlive them.
    if (!process.env.npm_lifecycle_script?.startsWith('exec node dist/cli/main.js')) return;
    const npm = process.ppid;
    setInterval(() => process.ppid !== npm && resolve(undefined), PARENT_CHECK_MS).unref();
  });
}
