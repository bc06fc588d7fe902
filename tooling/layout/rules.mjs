// dependency-cruiser's rules for the folders inside each package. Run it from the root of the repository.

/** A folder directly inside a package's source, such as `packages/surface/src/adapters`. */
const FOLDER = "^packages/[^/]+/[^/]+/[^/]+";

export default {
  forbidden: [
    {
      name: "no-folder-cycle",
      comment: "No folder imports another that imports it back, directly or through others. Move what both need.",
      severity: "error",
      scope: "folder",
      from: { path: FOLDER },
      to: { circular: true },
    },
    {
      // The rule above takes `broker → adapters/browser` for another edge than `broker → adapters`, and so would
      // miss that `adapters → broker` closes a cycle with it.
      name: "no-import-from-a-subfolder",
      comment: "Other folders import only the files directly inside a folder, not those in its subfolders.",
      severity: "error",
      from: { path: `(${FOLDER})/` },
      to: { path: `${FOLDER}/[^/]+/`, pathNot: "^$1/" },
    },
  ],
  options: {
    includeOnly: "^packages/[^/]+/(src|app|page)/",
    exclude: String.raw`\.test\.tsx?$|/(node_modules|dist)/`,
    // Imports of types count too.
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
  },
};
