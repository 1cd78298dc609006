/** Quantities have three decimals, which sums of binary fractions would not keep. */
export const exactly = (quantity: number) => Math.round(quantity * 1000) / 1000;

/** The nearest multiple of the step at or below the quantity. */
export const stepDown = (quantity: number, step: number) =>
  exactly(Math.floor(Math.round(quantity * 1000) / Math.round(step * 1000)) * step);
