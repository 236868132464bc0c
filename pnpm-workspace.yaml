packages:
  - packages/*

allowBuilds:
  esbuild: false
  isolated-vm: false

overrides:
  # The SDK accepts 1.x or 2.x, and 2.x needs Node 22.
  "@hono/node-server": ^1.19.9
