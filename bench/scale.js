/** `SCALE=0.1 npm run bench -- NAME` makes a quick trial. */
export const scaled = (count) => Math.ceil(count * Number(process.env.SCALE ?? 1));
