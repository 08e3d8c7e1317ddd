version: 1
hosts:
  octane: { ssh: guest@octane.invalid, workdir: /usr/tmp, legacy: true, launcher: [nice, -n, 5] }
  indy: { ssh: "localhost:2222", start: [mame, indy_4610], startTimeout: 900 }
  emulated: { qemu-irix: qemu-irixn32, root: irix }
