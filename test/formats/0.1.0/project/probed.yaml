extends: irix-mips64
probes: [probes]
