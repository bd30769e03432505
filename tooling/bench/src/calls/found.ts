/** Throws for an empty result, whose time would mean nothing. */
export function found<Result extends { readonly length: number }>(result: Result): Result {
  if (result.length === 0) throw new Error("The call found nothing");
  return result;
}
