const PROGRAMS = ["python3", "node", "perl", "jq", "sqlite3", "zip", "unzip", "pdftotext"];

/** By the name that is imported. */
const PYTHON_PACKAGES = {
  pandas: "pandas",
  numpy: "numpy",
  scipy: "scipy",
  matplotlib: "matplotlib",
  openpyxl: "openpyxl",
  docx: "python-docx",
  pptx: "python-pptx",
  reportlab: "reportlab",
  pypdf: "pypdf",
  PIL: "Pillow",
  yaml: "PyYAML",
  bs4: "beautifulsoup4",
};

/** Prints the name of each that is there. Packages are found without being imported, which takes seconds. */
export const TAKE_INVENTORY = `for name in ${PROGRAMS.join(" ")}; do [ -x "$(type -P $name)" ] && echo $name; done
python3 -c 'import sys, importlib.util as u; print(*filter(u.find_spec, sys.argv[1:]))' ${Object.keys(PYTHON_PACKAGES).join(" ")}`;

export function inventoryOf(printed: string): { programs: string[]; pythonPackages: string[] } {
  const found = new Set(printed.split(/\s+/));
  return {
    programs: PROGRAMS.filter((name) => found.has(name)),
    pythonPackages: Object.entries(PYTHON_PACKAGES).flatMap(([module, name]) =>
      found.has(module) ? [name] : [],
    ),
  };
}
