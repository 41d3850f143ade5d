packages:
  - apps/*
  - packages/*

# Lets `npx pnpm start` work from a bare clone.
verifyDepsBeforeRun: install

# No dependency needs its install script: binaries ship inside their packages.
allowBuilds:
  "@mongodb-js/zstd": false
  "@prisma/engines": false
  esbuild: false
  msgpackr-extract: false
  node-liblzma: false
  prisma: false
  sharp: false

catalog:
  "@biomejs/biome": ^2.6.11
  "@e965/xlsx": ^0.20.3
  "@exodus/bytes": ^1.16.0
  "@fontsource-variable/inter": ^5.3.2
  "@orpc/client": ^1.16.1
  "@orpc/contract": ^1.16.1
  "@orpc/openapi": ^1.16.1
  "@orpc/openapi-client": ^1.16.1
  "@orpc/server": ^1.16.1
  "@orpc/tanstack-query": ^1.16.1
  "@orpc/zod": ^1.16.1
  "@playwright/test": ^1.66.1
  "@prisma/adapter-pg": ^7.10.1
  "@prisma/client": ^7.10.1
  "@prisma/driver-adapter-utils": 7.10.1
  "@prisma/schema-engine-wasm": 8.1.0-1.d1b3f377ca835d73fd50954a5e22128b9ebdd6b8
  "@retinue/sandbox": workspace:*
  "@tailwindcss/postcss": ^4.3.5
  "@tanstack/react-query": ^5.108.9
  "@types/busboy": ^1.5.5
  "@types/content-disposition": ^0.5.9
  "@types/html-to-text": ^9.0.4
  "@types/node": ^20.19.0
  "@types/oidc-provider": ^8.8.1
  "@types/papaparse": ^5.5.3
  "@types/pg": ^8.23.1
  "@types/react": ^19.3.4
  "@types/react-dom": ^19.3.0
  "@types/smtp-server": ^3.5.13
  "@types/which": ^3.0.4
  bullmq: ^6.9.0
  busboy: ^1.6.0
  chardet: ^2.2.0
  clsx: ^2.1.1
  commander: ^14.0.0
  content-disposition: ^1.1.0
  eventsource-parser: ^3.0.6
  execa: ^9.6.1
  fast-check: ^4.0.0
  fflate: ^0.8.4
  file-type: ^21.3.4
  # 1.6 crashes on Node 20 as it loads.
  fs-native-extensions: 1.5.1
  html-to-text: ^10.0.1
  ioredis: ^6.2.0
  ipaddr.js: ^2.5.0
  just-bash: ^3.6.0
  lru-cache: ^11.6.6
  lucide-react: ^1.95.0
  mammoth: ^1.13.0
  next: ^16.5.3
  next-auth: 5.0.0-beta.32
  next-themes: ^0.4.6
  nodemailer: ^10.6.7
  oidc-provider: ^8.8.1
  openai: ^6.30.1
  p-limit: ^7.3.3
  papaparse: ^5.7.2
  pdf-lib: ^1.17.1
  pdfjs-dist: ~5.6.205
  pg: ^8.23.1
  pino: ^10.4.0
  postal-mime: ^4.2.1
  prisma: ^7.10.1
  radix-ui: ^1.9.1
  rate-limiter-flexible: ^11.7.1
  react: ^19.3.1
  react-dom: ^19.3.1
  smtp-server: ^3.21.7
  sonner: ^2.0.8
  streamdown: ^2.8.3
  tailwindcss: ^4.3.5
  tsx: ^4.23.16
  turbo: ^2.11.14
  typescript: ^7.1.2
  undici: ^7.30.5
  use-stick-to-bottom: ^1.1.6
  vitest: ^4.1.12
  which: ^5.0.0
  zod: ^4.6.7
