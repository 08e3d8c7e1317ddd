/** What a system's way of loading programs means to those who build and run them. */
export interface Conventions {
  name: "elf" | "pe";
  programSuffix: string;
  /** Whether a library's name is fixed by -soname, and not by that of its file. */
  hasSonames: boolean;
  /** Whether libraries are installed with the programs, where the loader finds them unasked. */
  librariesBesidePrograms: boolean;
  lineEnd: string;
}

const conventions: Record<Conventions["name"], Conventions> = {
  elf: {
    name: "elf",
    programSuffix: "",
    hasSonames: true,
    librariesBesidePrograms: false,
    lineEnd: "\n",
  },
  pe: {
    name: "pe",
    programSuffix: ".exe",
    hasSonames: false,
    librariesBesidePrograms: true,
    lineEnd: "\r\n",
  },
};

export function formatOf({ run }: { run: { format?: Conventions["name"] } }): Conventions {
  return conventions[run.format ?? "elf"];
}
