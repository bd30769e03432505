/** One use of a package's function, timed in a process of its own. */
export interface Call {
  /** The function or functions, as the package's README names them. */
  readonly name: string;
  /** What it is given, with its size or count. */
  readonly input: string;
  /** Fetches and reads the input, which is not timed, and returns the work. That throws if its result is empty. */
  prepare(): () => unknown;
}
