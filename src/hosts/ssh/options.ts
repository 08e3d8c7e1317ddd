export interface SshSettings {
  kind: "ssh";
  name: string;
  address: string;
  workdir?: string | undefined;
  launcher: string[];
  legacy: boolean;
  start?: StartSettings | undefined;
}

export interface StartSettings {
  command: string[];
  folder: string;
  seconds: number;
}
