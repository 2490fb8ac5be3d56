/** The user's own source, bundled so that the sandbox can evaluate it afresh for every probe. Plain JSON. */
export interface Bundle {
  /** Absolute paths of the user's source files in it. */
  files: string[];
  /** The installed packages that those files import, with the folder of the copy that they resolve to. */
  packages: { name: string; version: string; folder: string }[];
  /** One line for each module or checkpointer that was replaced. */
  standIns: string[];
}
